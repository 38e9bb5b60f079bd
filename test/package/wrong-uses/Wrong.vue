<script setup lang="ts">
// Each expected error proves that a type is not `any`.
import type {} from 'deerstalker/vue';
</script>

<template>
  <!-- @vue-expect-error There is no such pace. -->
  <clue-board pace="warp" />
  <!-- @vue-expect-error That is a field of Clue's view. -->
  <dead-end-drive @game-move="$event.detail.view.suspects.join()" />
</template>
