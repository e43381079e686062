package dev.foreword.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.testing.Models;
import dev.foreword.testing.RandomText;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParagraphsTest {
  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void onlyABlankLineEndsAParagraph(String end) throws IOException {
    String text = "\n  The owl \n\tsaw a\nmouse.\n \n\n\nIt flew\noff.\n".replace("\n", end);

    assertThat(joined(text)).isEqualTo("The owl saw a mouse.\nIt flew off.");
  }

  @Test
  void theMarksOfAQuotedEmailGo() throws IOException {
    assertThat(joined("> > Is 3 > 2\n> > or not?\n>\n> It is\nso."))
        .isEqualTo("Is 3 > 2 or not?\nIt is so.");
  }

  @Test
  void aWordThatIsSplitAtItsHyphenStaysOne() throws IOException {
    assertThat(joined("a well-\n  known owl -\nand 5-\n6 mice--\nor so"))
        .isEqualTo("a well-known owl - and 5- 6 mice-- or so");
  }

  @Test
  void wrappedTextGivesTheModelOfTheUnwrapped() {
    String paragraphs = RandomText.lines(RandomText.sentences(1, 30_000, 500));
    String wrapped = paragraphs.replace("\n", "\r\n\r\n").replaceAll("(.{1,30}) ", "$1\r\n");

    assertThat(Models.bytes(Trainer.create(), Corpus.ofText(wrapped).inParagraphs().inParagraphs()))
        .isEqualTo(Models.bytes(paragraphs))
        .isNotEqualTo(Models.bytes(wrapped));
  }

  @Test
  void eachCorpusKeepsItsOwnSetting() throws IOException {
    Corpus both =
        Corpus.concat(List.of(Corpus.ofText("a\nb").inParagraphs(), Corpus.ofText("c\nd")));

    assertThat(read(CorpusAccess.files(both.skippingInvalid()).get(0))).isEqualTo("a b");
    assertThat(read(CorpusAccess.files(both).get(1))).isEqualTo("c\nd");
  }

  private static String joined(String text) throws IOException {
    TextFile file = CorpusAccess.files(Corpus.ofText(text).inParagraphs()).get(0);
    StringBuilder oneByOne = new StringBuilder();
    try (Reader reader = file.open()) {
      for (int c = reader.read(); c >= 0; c = reader.read()) {
        oneByOne.append((char) c);
      }
    }
    assertThat(read(file)).isEqualTo(oneByOne.toString());
    return oneByOne.toString();
  }

  private static String read(TextFile file) throws IOException {
    StringWriter text = new StringWriter();
    try (Reader reader = file.open()) {
      reader.transferTo(text);
    }
    return text.toString();
  }
}
