<?php
/**
 * Plugin Name: Deerstalker
 * Description: Detective board games to play in a post, as a block and as shortcodes.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Author: the Deerstalker authors
 * License: MIT
 * Text Domain: deerstalker
 */

namespace Deerstalker;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/element.php';
require __DIR__ . '/block.php';
require __DIR__ . '/shortcodes.php';

add_action( 'init', __NAMESPACE__ . '\register_block' );
add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
