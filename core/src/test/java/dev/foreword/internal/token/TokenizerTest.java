package dev.foreword.internal.token;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.text.TextSettings;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TokenizerTest {
  private static final TextSettings ENGLISH = TextSettings.of("en");

  @Test
  void apostrophesAndHyphensInsideAWordBelongToIt() {
    assertTokens("it isn’t isn't isn`t isnʼt", "it isn't isn't isn't isn't");
    assertTokens("she'll find a shell", "she'll find a shell");
    assertTokens("'tis the dogs' bowl", "“ tis the dogs ” bowl");
    assertTokens("a 'quoted' word, «so» (\"so\")", "a “ quoted ” word , “ so ” ( “ so ” )");
    assertTokens("a well-known e‐mail", "a well-known e-mail");
    assertTokens("yes--no yes—no yes - no", "yes — no yes — no yes — no");
    assertTokens("AT&T rock&roll and/or", "AT&T rock & roll and / or");
  }

  @Test
  void suffixesDoNotBecomeTheWordS() {
    assertTokens("the U.S.'s size", "the U.S size");
    assertTokens("@jo's and #tea’s and cars.com's", "<name> and <tag> and <url>");
    assertTokens("Yahoo!'s reason(s) are", "Yahoo ! reason are");
    assertTokens("the letter 's' ('so')", "the letter “ s ” ( “ so ” )");
  }

  @Test
  void invisibleDifferencesChangeNothing() {
    assertTokens("fiancé fiance\u0301 ﬁancé", "fiancé fiancé fiancé");
    assertTokens("co\u00ADop co\u200Bop \uFEFFcoop co\0op\u200E", "coop coop coop coop");
    assertTokens("a\u00A0b\u2003c\u3000d\u202Fe\tf\u0085g\u2028h\u001Ai", "a b c d e f g h i");
  }

  @Test
  void anOverlongRunOfMarksIsOneUnknownWordAndItsNeighboursAreComposed() {
    assertTokens("e\u0301,a" + "\u0301\u0316".repeat(4000) + ",e\u0301", "é , <unk> , é");
  }

  @Test
  void aKeyWithManyDigitsIsASecretAndNoNumber() {
    assertTokens("9f86d081884c7d659a2feaa0c55ad015", "<secret>");
    assertTokens("555-0100 10:30am-2:00pm AB12345", "<number> <number> <number>");
  }

  @Test
  void terminalCodesAreInvisible() {
    assertTokens("\u001B[1;31mred\u001B[0m fox", "red fox");
    assertTokens(
        "ti\u001B[01m\u001B[Kred\u001B[m's \u001B(B\u001B[0m Dr\u001B[0m. Oak", "tired's Dr Oak");
    assertTokens("\u001B]8;;http://a.example\u001B\\link\u001B]8;;\u001B\\ here", "link here");
    assertTokens("lone\u001Bescape\u001B", "lone escape");
  }

  @Test
  void htmlEntitiesAreDecoded() {
    assertTokens("tea &amp; cake &amp;amp; jam &lt;3", "tea & cake & jam <emoji>");
    assertTokens("it&#39;s &quot;caf&#xE9;&quot;&nbsp;time", "it's “ café ” time");
    assertTokens("a&#10;b&#27;c &other; &#9999999;", "a b c & other ; & # <number> ;");
  }

  @Test
  void wordsStayWholeInAnyScript() {
    for (String words :
        new String[] {
          "Привет мой друг",
          "hyvää päivää",
          "Grüße Straße",
          "rødgrød på",
          "हिन्दी में किताबें",
          "𐐀𐐨 καλή"
        }) {
      assertTokens(words, words);
    }
    assertTokens("यह है। वह", "यह है . ‖ वह");
    assertTokens("می\u200Cروم", "می\u200Cروم");
  }

  @Test
  void turkishCaseAppliesOnlyToTurkish() {
    Locale usual = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr"));
      assertThat(clean("en", "I THINK")).isEqualTo("i think\n");
    } finally {
      Locale.setDefault(usual);
    }
    assertThat(clean("tr", "ISI İYİ")).isEqualTo("ısı iyi\n");
  }

  @Test
  void finalMarksAndLineEndsEndSentences() {
    assertTokens("got home. so tired", "got home . ‖ so tired");
    assertTokens("Rain fell. Dogs bark\nCats nap\r\n\n", "Rain fell . ‖ Dogs bark ‖ Cats nap ‖");
    assertTokens("What?! No!!! Well... fine", "What ? ! ‖ No ! ‖ Well … fine");
    assertTokens("\"Go.\" (Now!) Yes", "“ Go . ” ‖ ( Now ! ) ‖ Yes");
    assertTokens("fell.Dogs read notes.txt", "fell . ‖ Dogs read notes . txt");
  }

  @Test
  void abbreviationsDoNotEndSentences() {
    assertTokens(
        "Dr. Oak met Mrs. Elm in the U.S. on Monday. Tea is $3.50 here.",
        "Dr Oak met Mrs Elm in the U.S on Monday . ‖ Tea is $ <number> here . ‖");
    assertTokens("J. K. Oak, Ph.D. student, e.g. me", "J K Oak , Ph.D student , e.g me");
    assertTokens(
        "ex-Gov. Oak, D-N.Y., at 9p.m. on Fri. night", "ex-Gov Oak , D-N.Y , at 9p.m on Fri night");
    assertTokens("see No. 5", "see No <number>");
  }

  @Test
  void abbreviationMayStillBeLastInItsSentence() {
    assertTokens("in the U.S. The end", "in the U.S . ‖ The end");
    assertTokens("tea etc.\nmore", "tea etc . ‖ more");
    assertTokens("I said no. she left", "I said no . ‖ she left");
    assertTokens("So do I.", "So do I . ‖");
  }

  @Test
  void initialsStayInTheirSentenceWhateverElseTheirLettersMean() {
    assertThat(clean("en", "J. A. Oak met P. G. Elm. So did I. A dog came"))
        .isEqualTo("j a oak met p g elm\nso did i\na dog came\n");
    assertThat(clean("ru", "Это А. С. Пушкин и В. И. Даль. См. с. 4"))
        .isEqualTo("это а с пушкин и в и даль\nсм с\n");
    assertThat(clean("de", "Das ist J. S. Bach, S. 4")).isEqualTo("das ist j s bach s\n");
  }

  @Test
  void germanAbbreviationsMayHaveSpacesOrEndACompound() {
    assertThat(clean("de", "Dr. med. Ott wohnt u. a. in der Hauptstr. 5, d. h. nah. Er geht"))
        .isEqualTo("dr med ott wohnt u a in der hauptstr d h nah\ner geht\n");
  }

  @Test
  void languagesHaveTheirOwnRules() {
    assertThat(clean("de", "Am 3. Oktober bzw. z.B. morgen. Gut"))
        .isEqualTo("am oktober bzw z.b morgen\ngut\n");
    assertThat(clean("fi", "EU:n esim. jäsen. Hyvä")).isEqualTo("eu:n esim jäsen\nhyvä\n");
    assertThat(clean("da", "Vi har f.eks. te. Tak")).isEqualTo("vi har f.eks te\ntak\n");
    assertThat(clean("ru", "Это т.е. чай. Да")).isEqualTo("это т.е чай\nда\n");
  }

  @Test
  void emojiAndEmoticonsAreOneToken() {
    assertTokens("👩\u200D🚀launch", "<emoji> launch");
    assertTokens("ok👍🏽 🇩🇪 ❤\uFE0F", "ok <emoji> <emoji> <emoji>");
    for (String face : ":) :-D ;P :O :'( :3 =] <3 </3 -.- ^__^ >.<".split(" ", -1)) {
      assertTokens("so " + face + " then", "so <emoji> then");
    }
    assertTokens("Note:So Luke:3", "Note : So Luke : <number>");
  }

  @Test
  void addressesLeaveNoPieceAmongTheWords() {
    assertTokens(
        "see http://a.example/x?y=1 or mail jo@b.example, 555-0100",
        "see <url> or mail <email> , <number>");
    for (String url :
        ("www.oak.it www.oak oak.com Oak.co.uk oak.me/jo oak.com?q=jo oak.com-owned my_oak.b.org"
                + " git+ssh://jo:pw@host/x 10.0.0.1:80/jo localhost:8080/jo file:///home/jo пример.рф")
            .split(" ", -1)) {
      assertTokens("at (" + url + "). Go", "at ( <url> ) . ‖ Go");
    }
    for (String mail :
        "jo.oak+tea@mail.b.example jo&al@b.org o'oak@host jo@b.org/x jo＠b.example jo＠host"
            .split(" ", -1)) {
      assertTokens("to <" + mail + ">, ok", "to < <email> > , ok");
    }
    assertTokens("@jo_oak: #tea #2cups #1", "<name> : <tag> <tag> # <number>");
  }

  @Test
  void numbersAndCodesAreNoWords() {
    for (String number :
        "42 3.50 1,000 24/7 6:30pm ½ ٣ 555.010.0199 AB12345 1-800-flowers 555-CALL x1234"
            .split(" ", -1)) {
      assertTokens("call " + number + " now", "call <number> now");
    }
    assertTokens("1st 1980s 3D b4 100-yard", "1st 1980s 3D b4 100-yard");
  }

  @Test
  void overlongWordsAreUnknown() {
    String longest = "a".repeat(Tokenizer.MAX_WORD_LENGTH);
    assertTokens(longest + " " + longest + "a, ok", longest + " <unk> , ok");
    assertTokens("a,".repeat(Tokenizer.MAX_RUN_LENGTH) + " ok", "<unk> ok");
  }

  @Test
  void markersInTextAreNoMarkers() {
    assertTokens("type <s> or <unk> here", "type < s > or < unk > here");
  }

  @Test
  void pretokenizedTextIsOnlySplit() {
    assertThat(new Recorder(ENGLISH.pretokenized()).read("Dr. isn’t &amp; 5 .\t<s> a\u001Bb\nc"))
        .hasToString("Dr. isn’t &amp; 5 . <unk> a b ‖ c");
  }

  @Test
  void capitalsSayNothingAtTheStartOfASentenceOrQuotation() {
    Recorder read = new Recorder(ENGLISH).read("Maybe Oslo. 😀 Then \"Go North\" Said");
    assertThat(read.leading).map(read.tokens::get).containsExactly("Maybe", "Then", "Go");
  }

  private static void assertTokens(String text, String expected) {
    assertThat(new Recorder(ENGLISH).read(text)).hasToString(expected);
  }

  private static String clean(String language, String text) {
    List<String> tokens = new Recorder(TextSettings.of(language)).read(text + "\n").tokens;
    return tokens.stream()
        .filter(token -> token.equals(Recorder.END) || new Term(token, token).isWord())
        .map(Language.of(language)::fold)
        .collect(Collectors.joining(" "))
        .replaceAll(" " + Recorder.END + " ?", "\n");
  }
}
