<?php
// One shortcode for each element, named by its tag. With one name for all, a closing tag would
// swallow every game above it.

namespace Deerstalker;

defined( 'ABSPATH' ) || exit;

function register_shortcodes(): void {
	foreach ( catalogue() as $tag => $entry ) {
		$enclosing = $entry['enclosing'] ?? $tag;
		foreach ( array( $tag, $enclosing ) as $name ) {
			add_shortcode( $name, fn( $pieces, $enclosed ) => render_shortcode( $pieces, $enclosed, $tag ) );
		}
		if ( ! empty( $entry['text'] ) ) {
			add_filter( 'no_texturize_shortcodes', fn( $tags ) => array_merge( $tags, array( $enclosing ) ) );
		}
	}
}

/** WordPress splits `players=“Ada, casual”` at the space, since it knows only straight quotes. */
function join_curled( array $pieces ): array {
	$settings = array();
	$open     = null;
	foreach ( $pieces as $name => $piece ) {
		if ( null !== $open && is_int( $name ) ) {
			$settings[ $open ] .= " $piece";
		} else {
			$settings[ $name ] = $piece;
			$open              = preg_match( '/^[“”„‘’«»″]/u', $piece ) ? $name : null;
		}
		if ( null !== $open && preg_match( '/^.(.*)[“”‘’«»″′]$/us', $settings[ $open ], $quoted ) ) {
			$settings[ $open ] = $quoted[1];
			$open              = null;
		}
	}
	return $settings;
}

/** The lines that were typed, without the paragraphs and breaks that WordPress put round them. */
function typed_lines( string $enclosed ): string {
	return wp_strip_all_tags( preg_replace( '#(?:\s*</?(?:br|p|div|li)\b[^>]*>)+\s*#i', "\n", $enclosed ) );
}

function render_shortcode( $pieces, ?string $enclosed, string $tag ): string {
	$settings = join_curled( is_array( $pieces ) ? $pieces : array() );
	return '<div class="deerstalker">' . render_element( $tag, $settings, typed_lines( $enclosed ?? '' ) ) . '</div>';
}
