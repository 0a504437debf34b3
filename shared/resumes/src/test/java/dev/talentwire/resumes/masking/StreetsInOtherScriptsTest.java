package dev.talentwire.resumes.masking;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreetsInOtherScriptsTest {
  private final OneDetector streets =
      new OneDetector((clues, vocabulary) -> new StreetsInOtherScripts());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "⟦ул. Садовая, д. 5, кв. 12⟧, Москва",
        "Живу: ⟦Невский проспект, 28⟧, Санкт-Петербург",
        "Київ, ⟦вул. Лесі Українки 7а⟧",
        "⟦ул.8 Марта, дом 14/2 корп. 3⟧",
        "北京市朝阳区⟦建国路88号2号楼301室⟧",
        "家住⟦梧桐街12号⟧。",
        "⟦〒150-0001⟧ 東京都渋谷区⟦神宮前1丁目2番3号⟧",
        "大阪市北区⟦梅田３－１－１⟧",
        "서울시 강남구 ⟦테헤란로 152⟧",
        "Руководил командой из 12 человек",
        "Первый проект, 2019",
        "参与铁路2号线建设",
        "개발자로 5년 근무"
      })
  void masksAStreetWithItsNumberAndLeavesTheTown(String marked) {
    streets.check(marked);
  }
}
