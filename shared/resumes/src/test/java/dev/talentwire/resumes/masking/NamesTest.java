package dev.talentwire.resumes.masking;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
  private final OneDetector names = new OneDetector(Names::new);

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '`',
      textBlock =
          """
      Smith, JOHN → Built by ⟦john smith⟧ alone
      Dupont, JEAN → Demandez ⟦Jean⟧
      Garcia Lopez, JUAN → Ask ⟦Juan⟧
      Anna (ANYA) Berg → Known as ⟦Anya⟧
      Ann Zed, RN → ⟦Ann⟧, an RN
      Juergen Mueller → Ich bin ⟦Jürgen Müller⟧
      Jürgen Bär → Von ⟦Juergen⟧ und Herrn ⟦Baer⟧
      Søren Åberg → By ⟦Soeren Aaberg⟧
      Soeren Aaberg → By ⟦Søren⟧
      Sean McDonald → Mr ⟦Mc Donald⟧ leads
      Sean Mc Donald → Mr ⟦McDonald⟧ leads
      Pat O'Neill → Ask ⟦ONeill⟧ or ⟦O'Neill⟧
      Anna Kowalska → Projekt ⟦Anny Kowalskiej⟧
      Jan Novák → Práce ⟦Jana Nováka⟧ od Jan 2020
      Pavel Dvořák → Pro ⟦Pavla⟧
      Иван Петров → By ⟦Ivan Petrov⟧ or ⟦Petroff⟧
      Юлия Щербакова → By ⟦Yulia Shcherbakova⟧ or ⟦Julia Scherbakova⟧
      Ivan Petrov → Автор ⟦Иван Петров⟧
      Γιώργος Παπαδόπουλος → By ⟦Giorgos Papadopoulos⟧
      王伟 → By ⟦Wei Wang⟧
      王小明 → By ⟦Xiaoming Wang⟧ or ⟦Wang Xiao Ming⟧
      王小明 → 请找⟦王⟧先生，他叫⟦小明⟧，是小学老师
      Xiaoming Wang → 我是⟦王小明⟧
      김민수 → By ⟦Kim Min-su⟧ or ⟦Minsoo Kim⟧
      राहुल शर्मा → By ⟦Rahul Sharma⟧
      محمد حسن → By ⟦Mohammed Hassan⟧
      ヤマダ タロウ → By ⟦Taro Yamada⟧
      Priya Raman → ⟦P R I Y A R A M A N⟧
      Priya Raman → #⟦hirepriyaraman⟧ and #⟦teampriya⟧
      Priya Raman → See ⟦praman⟧ or ⟦Raman84⟧ and ⟦ramanphotography⟧
      Priya Raman → By ⟦Pri\u200bya⟧ and ⟦Ｒａｍａｎ⟧
      Christopher Hale → ⟦Chris⟧ is an engineer
      William Turner → ⟦Bill⟧ pays the bill
      Alex Reed → ⟦Alexander Reed⟧ is an architect
      Paul Martin → At Lockheed Martin, says ⟦Martin⟧
      Tom Jenkins → CI with Jenkins and Docker
      محمد الحسن → By ⟦Mohamed El Hassan⟧
      דוד כהן → By ⟦David Cohen⟧
      Minh Le → Ask Ms ⟦Le⟧
      Ann Zed → Worked with ⟦Ann⟧ a lot
      Elena Marin → Marine work as a marine engineer
      Carl Martin → Priced a martingale
      Mary Zed → Nurse at St Mary's Hospital
      Uwe Klein → Führte kleine Teams, klein und fein
      """)
  void findsANameHoweverProseWritesIt(String name, String marked) {
    names.knowing("names", name).check(marked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
      John Smith → ⟦Smith⟧ Consulting
      John Smith → Owner, ⟦Smith⟧ & Sons
      Luc Boucher → Cabinet ⟦Boucher⟧
      Ruby Cook → ⟦R. Cook⟧
      Ann Green → ⟦Green⟧ | Engineer
      Ann Green → Green Energy Engineer
      Ruby Cook → Head Cook
      Elena Marin → Marine engineer
      Jens Dachdecker → Dachdecker
      Jens Uhrmacher → Uhrmacher
      """)
  void sparesATradeInATitleUnlessItNamesThePerson(String name, String marked) {
    names.knowing("names", name).knowing("trades", marked).check(TextKind.TITLE, marked);
  }

  @ParameterizedTest
  @CsvSource({
    "Ana San Gil, San Diego",
    "Diego Zed, San Diego",
    "Luc Martin, Saint-Martin-le-Vinoux",
    "Nancy Zed, Nancy",
    "Ann Zed, c/o ⟦Zed⟧"
  })
  void sparesATown(String name, String marked) {
    names.knowing("names", name).check(TextKind.PLACE, marked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
      Director of Nursing → Studied nursing, and taught Nursing
      Nursing Director, North Clinic → Led Nursing at the clinic
      Head of Cardiology → Worked in Cardiology
      Available on request → Available for any request
      Acme → Worked at Acme
      Jane Quill, Director of Nursing → Nursing under ⟦Jane Quill⟧
      Director of Nursing Jane Quill → Nursing under ⟦Quill⟧
      Quill, Jane → Ask ⟦Jane⟧
      Mark Cook → Ask ⟦mark cook⟧
      """)
  void tellsARefereeFromARole(String referee, String marked) {
    names
        .knowing("names", "Ann Zed")
        .knowing("referees", referee)
        .knowing("organisations", "Acme Ltd")
        .check(marked);
  }

  @Test
  void sparesAnEmployerThatIsNamedAfterSomebodyElse() {
    names
        .knowing("names", "Otto Klein")
        .knowing("organisations", "Otto Federkiel GmbH", "Otto Consulting");

    names.check(TextKind.ORGANISATION, "Otto Federkiel GmbH");
    names.check(TextKind.ORGANISATION, "⟦Otto⟧ Consulting");
  }

  @Test
  void learnsHowANameInAnotherScriptIsReadFromTheMailbox() {
    names
        .knowing("names", "山田 太郎")
        .knowing("contacts", "taro.yamada@example.com")
        .check("By ⟦Taro Yamada⟧");
  }

  @Test
  void learnsANicknameFromTheMailbox() {
    names
        .knowing("names", "Robert Zed")
        .knowing("contacts", "bob.zed@example.com")
        .check("Ask ⟦Bob⟧");
  }
}
