package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static dev.foreword.app.Outcome.piping;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileCommandsTest {
  @TempDir Path folder;
  private Path profile;

  @BeforeEach
  void name() {
    profile = folder.resolve("me.fwp");
  }

  private Outcome learn(String text) {
    return piping(text, "learn", "--profile", profile, "-");
  }

  private String complete(String text) {
    return foreword("complete", "--profile", profile, text).result();
  }

  @Test
  void learnedTextIsSuggestedWithTheBuiltInModel() {
    assertThat(learn("Thanks friend\nask Ingeborg").succeeded().err())
        .contains("4 words in the new profile");

    assertThat(foreword("predict", "--profile", profile, "thanks ").result())
        .startsWith("friend\t");
    assertThat(complete("with ingeb")).startsWith("Ingeborg");
    assertThat(foreword("predict", "thanks ").result()).doesNotContain("friend");
  }

  @Test
  void forgettingLastsUntilTheWordIsAllowed() throws IOException {
    learn("see you tomorow").succeeded();

    assertThat(foreword("forget", "--profile", profile, "tomorow", "later").succeeded().err())
        .contains("Removed 1 use ");
    assertThat(Files.readString(profile, ISO_8859_1)).doesNotContain("tomorow");
    assertThat(complete("see you tomor")).doesNotContain("tomorow");
    assertThat(complete("see you late").split("\\s", -1)).doesNotContain("later");

    foreword("allow", "--profile", profile, "later").succeeded();
    assertThat(complete("see you late")).startsWith("later\t");
  }

  @Test
  void garbledWordsAreRefused() {
    learn("one café").succeeded();

    for (String command : new String[] {"forget", "block", "allow"}) {
      assertThat(foreword(command, "--profile", profile, "caf\uFFFD").error(1)).contains("U+FFFD");
    }
  }

  @Test
  void aFullProfileLosesNothingUnlessAsked() throws IOException {
    String text = "a b c d e f g h j\n".repeat(110_000);
    learn(text).succeeded();
    byte[] before = Files.readAllBytes(profile);

    assertThat(learn(text).error(1)).contains("--drop-oldest");
    assertThat(Files.readAllBytes(profile)).isEqualTo(before);
    assertThat(piping(text, "learn", "--drop-oldest", "--profile", profile, "-").succeeded().err())
        .contains("dropped the oldest 360,000 words");
  }

  @Test
  void wordsAndTheListCanBeBlockedAndAllowed() {
    foreword("block", "--profile", profile, "tomorrow").succeeded();
    assertThat(complete("see you tomorro")).doesNotContain("tomorrow");
    assertThat(complete("oh shi").split("\\s", -1)).doesNotContain("shit");

    foreword("allow", "--profile", profile, "--offensive").succeeded();
    assertThat(complete("oh shi")).startsWith("shit\t");

    foreword("block", "--profile", profile, "--offensive").succeeded();
    assertThat(complete("oh shi").split("\\s", -1)).doesNotContain("shit");
    assertThat(foreword("block", "--profile", profile).error(2)).contains("--offensive");
  }

  @Test
  void infoDescribesTheProfileAndAModelThatIsNamed() throws IOException {
    learn("one two two").succeeded();
    foreword("block", "--profile", profile, "b", "a").succeeded();
    Path model = Outcome.trained(folder, "owls hunt mice");

    assertThat(foreword("info", "--profile", profile).result())
        .contains("3 words, 2 different", "a, b")
        .doesNotContain("Order");
    assertThat(foreword("info", "--profile", profile, "--format", "tsv").result())
        .contains("\n3\t2\t0\ta b\t");
    assertThat(foreword("info", "--profile", profile, "-m", model).result())
        .contains("Order", "a, b");
    assertThat(foreword("info", "--profile", profile, "-m", model, "--format", "json").result())
        .contains("\"order\":5", "\"profile\":{\"words\":3,");
  }

  @Test
  void readingNeverCreatesAProfile() {
    assertThat(foreword("predict", "--profile", profile, "of").error(1)).contains("no profile at");
    assertThat(foreword("info", "--profile", profile).error(1)).contains("no profile at");
    assertThat(foreword("forget", "--profile", profile, "of").error(1)).contains("no profile at");
    assertThat(learn("12 34 ...").error(1)).contains("no words");
    assertThat(foreword("learn", "-").error(2)).contains("--profile");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aTextOrAModelIsNeverTakenForAProfile() throws IOException {
    Path model = Outcome.trained(folder, "owls hunt mice");
    Path text = folder.resolve("text.txt");
    byte[] before = Files.readAllBytes(model);

    assertThat(foreword("learn", "--profile", model, text).error(1))
        .contains("a Foreword model, not");
    assertThat(foreword("learn", "--profile", text, text).error(1))
        .contains("not a Foreword profile");
    assertThat(model).hasBinaryContent(before);
    assertThat(text).hasContent("owls hunt mice");
  }
}
