package dev.talentwire.runtime;

import com.ibm.icu.text.IDNA;
import java.util.Optional;

/**
 * Spells a domain as the DNS has it, by IDNA 2008. The JDK knows only IDNA 2003, which turns
 * straße.de into another owner's strasse.de.
 *
 * <p>ICU weighs 15 MB, so only a module that reads addresses or domains lists icu4j in its pom.
 */
final class Idna {
  private static final IDNA UTS_46 =
      IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_BIDI | IDNA.CHECK_CONTEXTJ);

  private Idna() {}

  static Optional<String> toAscii(String domain) {
    var faults = new IDNA.Info();
    String ascii = UTS_46.nameToASCII(domain, new StringBuilder(), faults).toString();
    return faults.hasErrors() ? Optional.empty() : Optional.of(ascii);
  }
}
