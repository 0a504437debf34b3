package dev.talentwire.resumes.masking;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Hides a street and its number in Cyrillic, Chinese, Japanese or Korean, where the word for
 * "street" or "number" marks them. The town stays.
 */
final class StreetsInOtherScripts implements Detector {
  private static final String CYRILLIC_TYPE =
      "(?:ул|улица|вул|вулиця|пр-к?т|просп|проспект|пер|переулок|пров|провулок|б-р|бул|бульвар|шоссе|наб|набережная|проезд)";
  private static final String CYRILLIC_NAME =
      "(?:\\d{1,2}[ -])?\\p{IsCyrillic}[\\p{IsCyrillic}.-]{0,24}";
  private static final String CYRILLIC_NUMBERS =
      ",? (?:(?:д|дом|буд)\\.? ?)?\\d{1,4}(?:[а-я]|/\\d{1,3})?(?![\\p{L}\\d])"
          + "(?:,? (?:кв|квартира|корп|корпус|к|стр|оф)\\.? ?\\d{1,4}){0,3}";

  /** Every repeat is bounded, so each offset costs a constant. */
  private static final List<Pattern> STREETS =
      List.of(
          Pattern.compile(
              "(?<!\\p{L})(?:%1$s(?:\\. ?| )%2$s(?: %2$s){0,2}|%2$s %1$s\\.?)%3$s"
                  .formatted(CYRILLIC_TYPE, CYRILLIC_NAME, CYRILLIC_NUMBERS)),
          Pattern.compile(
              "[\\p{IsHan}&&[^省市区區县縣住在于址]]{1,8}[路街道巷弄](?:\\d{1,4}[巷弄]){0,2} ?\\d{1,5} ?[号號](?!线|線)"
                  + "(?:院?\\d{1,4}(?:号楼|栋|幢|单元|[楼樓层室])){0,4}"),
          Pattern.compile(
              "〒 ?\\d{3}-?\\d{4}|[\\p{IsHan}&&[^都県市区]]{1,8}\\d{0,2}丁目 ?\\d{1,3}(?:(?:-|番地?)\\d{0,3}){0,2}号?"
                  + "|(?<=[市区])[\\p{IsHan}&&[^市区]]{1,8}\\d{1,2}-\\d{1,3}-\\d{1,3}"),
          Pattern.compile(
              "(?<=[시구군] )[가-힣\\d]{1,10}[로길] ?\\d{1,4}(?:번?길 ?\\d{1,4})?(?:-\\d{1,3})?(?![\\p{L}\\d])"));

  private static final char FIRST_CYRILLIC = 0x400;

  @Override
  public void hideIn(Text text) {
    if (!text.hasDigit || text.lower.chars().allMatch(c -> c < FIRST_CYRILLIC)) {
      return;
    }
    for (Pattern street : STREETS) {
      for (Matcher found = street.matcher(text.lower); found.find(); ) {
        text.hide(found.start(), found.end());
      }
    }
  }
}
