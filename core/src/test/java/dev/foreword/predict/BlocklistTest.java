package dev.foreword.predict;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlocklistTest {
  private final Blocklist english = Blocklist.of("en");

  @Test
  void blocksEveryFormOfAListedWord() {
    assertBlocked(english, "shit SHIT Shit's shit’s shits shitty shitting bullshit shitload");
    assertBlocked(english, "fucked fuckin' motherfuckers clusterfuck bitches pissed crapping");
    assertBlocked(english, "asses dumbass asshole kick-ass half-assed blow-job dickheads spics");
  }

  @Test
  void blocksStretchedAndDottedSpellings() {
    assertBlocked(english, "fuuuck shittt asssshoooole dickk f.u.c.k s-h-i-t a.s.s craaaap");
  }

  @Test
  void leavesWordsThatOnlyContainABlockedOne() {
    assertPassed(english, "hello he'll shellfish Scunthorpe assess cocktail Dickens spices titles");
    assertPassed(english, "class assassin cumin cucumber spicy Japan who're shiitake raccoon");
    assertPassed(english, "peacock therapist snigger niggardly cash-item tit-for-tat hellooo as");
    assertPassed(english, "Yiddish doo-wop wooops cocked Shiite");
  }

  @Test
  void leavesNeutralWords() {
    assertPassed(english, "gay lesbian sex breast kill god Jew black condom vagina screw");
  }

  @ParameterizedTest
  @CsvSource({
    "de, Scheiße SCHEISSE Arschlöcher Schlampen fucking, dick Marsch Barsch hell ass Fichte",
    "de-AT, Scheißwetter, dicke",
    "DE_ch, Scheisse, Dickicht",
    "da, røvhul kællinger lort fuck, slut fag røver fart",
    "fi, vittu vitun paskaa perkeleen shit, kuusi pilli persoona Perseus",
    "ru, хуй Сука суки заёбал пиздец, рубля хлеб команда употреблять мандарин сукно",
    "sv, jävla fittan, slut",
    "nb, faen jævla, fag",
    "nl, klootzakken hoeren, hoe",
    "fr, merde l'enculé salopes, salopette cul-de-sac contre",
    "es, putas gilipollas, computadora pollo zorro con",
    "it, cazzo stronzi troie, cazzuola",
    "pt, caralho putas, computador",
    "tr, fuck BİTCH, dick ass",
    "'', fucking, slut"
  })
  void eachLanguageHasItsOwnWordsAndTheBorrowedOnes(String tag, String blocked, String innocent) {
    assertBlocked(Blocklist.of(tag), blocked);
    assertPassed(Blocklist.of(tag), innocent);
  }

  @Test
  void usersWordsTakeTheSameForms() {
    Blocklist list = Blocklist.none().blocking(List.of("hell", " Darn ", "rap", "hate", "bully"));
    assertBlocked(list, "hell hells hell's hellish hellhole hell-bent heeell h.e.l.l");
    assertBlocked(list, "darned darning darns goshdarn rapped hating bullies");
    assertPassed(list, "he'll hello shell shellfish Darnell raped rapid hat shit");
  }

  @Test
  void usersShortWordsLeaveUnrelatedOnes() {
    Blocklist list = Blocklist.none().blocking(List.of("the", "don", "butt", "asses", "s", ""));
    assertPassed(list, "thing don't done butter button assess it's");
  }

  @Test
  void usersWordsMayHoldPunctuationAndAccents() {
    Blocklist list = Blocklist.none().blocking(List.of("ain’t", "e-mail", "fiance\u0301"));
    assertBlocked(list, "ain't e-mail e-mails e-mail's fiancé FIANCÉS");
    assertPassed(list, "mail e");
  }

  @Test
  void usersWordsAreInflectedInTheListsLanguage() {
    assertBlocked(Blocklist.of("de").blocking(List.of("Depp")), "Deppen Volldepp");
    assertBlocked(Blocklist.of("ru").blocking(List.of("дура")), "дуры дурой");
  }

  @Test
  void aUserCanBlockAWordThatTheListExcuses() {
    assertBlocked(english.blocking(List.of("damnation")), "damnation");
  }

  @Test
  void allowingWinsInEitherOrderAndChangesNothingElse() {
    List<String> darn = List.of("darn");
    assertPassed(english.blocking(darn).allowing(darn), "darn");
    assertPassed(english.allowing(darn).blocking(darn), "darn");

    Blocklist list = english.allowing(List.of("Dick", "damn"));
    assertPassed(list, "dick Dick's damn daaamn damn-good");
    assertBlocked(list, "dickhead shit damn-shit");
    assertBlocked(english, "dick damn");
  }

  @Test
  void noneBlocksNothing() {
    assertPassed(Blocklist.none(), "shit fuck");
  }

  @Test
  void takesAnyString() {
    for (String odd : List.of("", "'", "-", "''s", "..", "aaab-".repeat(50_000))) {
      assertThat(english.blocks(odd)).isFalse();
    }
  }

  private static void assertBlocked(Blocklist list, String words) {
    assertThat(words.split(" ")).allMatch(list::blocks);
  }

  private static void assertPassed(Blocklist list, String words) {
    assertThat(words.split(" ")).noneMatch(list::blocks);
  }
}
