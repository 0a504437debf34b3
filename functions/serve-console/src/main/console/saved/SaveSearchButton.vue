<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue';
import { me } from '@/account/session';
import type { Criteria } from '@/search/criteria';
import SmallIcon from '@/ui/SmallIcon.vue';
import { toast } from '@/ui/toasts';
import { t } from '@/wording/i18n';
import { criteriaOf, USUAL_ALERT, type Draft } from './draft';
import { forgetUnansweredSave, saveOnce, unansweredSave } from './save-once';
import SearchDialog from './SearchDialog.vue';

const { criteria } = defineProps<{ criteria: Criteria }>();

const initial = shallowRef<Draft>();
const earlier = shallowRef<ReturnType<typeof unansweredSave>>();
const replacesEarlier = ref(true);
const savedId = ref<string>();
watch(
  () => JSON.stringify(criteria),
  () => (savedId.value = undefined),
);

const opened = () => JSON.stringify(criteriaOf(criteria));

function open() {
  const words =
    criteria.query ?? criteria.like ?? (criteria.likeCandidate ? t('console.search.like-candidate') : '');
  const name = words.trim().match(/^.{0,80}/u)?.[0] ?? '';
  earlier.value = unansweredSave();
  replacesEarlier.value = earlier.value?.opened === opened();
  initial.value = { name, criteria: criteriaOf(criteria), alert: USUAL_ALERT };
}

async function store(draft: Draft) {
  if (earlier.value && !replacesEarlier.value) {
    forgetUnansweredSave();
    earlier.value = undefined;
  }
  const { id, name, warnings } = await saveOnce(draft, opened());
  initial.value = undefined;
  savedId.value = id;
  [t('console.save.done', { name }), ...warnings].forEach((text) => toast(text));
}
</script>

<template>
  <!-- An unanswered save is kept under the recruiter's id, which comes a moment after a reload. -->
  <button
    type="button"
    :disabled="!me.value"
    @click="savedId ? $router.push(`/searches/${savedId}`) : open()"
  >
    <SmallIcon :name="savedId ? 'check' : 'bell'" />
    {{ $t(savedId ? 'console.save.open' : 'console.search.save') }}
  </button>
  <SearchDialog v-if="initial" :title="$t('console.save.new')" :initial :store @close="initial = undefined">
    <label v-if="earlier" class="choice">
      <input v-model="replacesEarlier" type="checkbox" />
      {{ $t('console.save.replace', { name: earlier.name }) }}
    </label>
  </SearchDialog>
</template>
