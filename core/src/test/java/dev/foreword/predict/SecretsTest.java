package dev.foreword.predict;

import static dev.foreword.predict.TinyModels.trainedOn;
import static dev.foreword.predict.TinyModels.words;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.model.Model;
import dev.foreword.testing.Models;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys and generated passwords are neither stored nor suggested. All those here are made up. */
class SecretsTest {
  private static final Path RELEASED = Path.of("src/test/resources/released/1");
  private static final String KEY = "sk-proj-AbCdEfGhIjKlMnOpQrStUvWxYzab12";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        KEY,
        "\"" + KEY + "\".",
        "API_KEY=" + KEY,
        "xKqTmWbRzLpD",
        "x7$Kq!9mZ#pL",
        "#pL2vQ&x9Rt!b",
        "tok_vRwQhZnLpXbTfKdMsGyJcAeU",
        "AKIAROSEFADIN7ORANGE",
        "wJalrXUtnFEMI/KDENG+bPxRfiCYe==",
        "mavrEw-sodne1-tabuly",
        "qzkxvjwbtmrplsgh",
        "k3j9xv2mq8fh"
      })
  void noPartOfASecretIsStoredOrSuggested(String secret) throws IOException {
    String text = "my key is " + secret + " now\n";
    Path file = folder.resolve("me.fwp");
    try (Profile profile = Profile.open(file)) {
      profile.learn(text);
      Predictor predictor = trainedOn(text).withProfile(profile);

      assertThat(words(predictor.next(text + "so my key is", 100)))
          .containsExactlyInAnyOrder("my", "key", "is", "now", "so");
    }
    String middle = secret.substring(secret.length() / 2, secret.length() / 2 + 4);
    assertThat(new String(Models.bytes(text), ISO_8859_1)).doesNotContainIgnoringCase(middle);
    assertThat(Files.readString(file, ISO_8859_1)).doesNotContainIgnoringCase(middle);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "iPhone",
        "McDonald's",
        "McIlroy's",
        "COVID-19",
        "SARS-CoV-2",
        "H1N1-related",
        "NaNoWriMo",
        "PostgreSQL",
        "getElementById",
        "Donaudampfschifffahrtsgesellschaftskapitän",
        "Rindfleischetikettierungsueberwachungsaufgabenuebertragungsgesetz",
        "Geschichtsschreibung",
        "Angstschweiss",
        "BUNDESVERFASSUNGSGERICHT",
        "lentokonesuihkuturbiinimoottori",
        "Szczebrzeszyn",
        "MDCCCLXXXVIII"
      })
  void wordsStayWords(String word) {
    assertThat(words(trainedOn("we saw (" + word + ").").next("we saw (", 1)))
        .containsExactly(word);
  }

  @Test
  void nearlyAllRandomPasswordsAreCaught() {
    String alphabet = "abcdefghijklmnopqrstuvwxyz";
    String characters = alphabet + alphabet.toUpperCase(Locale.ROOT) + "0123456789!@#$%^&*";
    Random random = new Random(1);
    int learned = 0;
    for (int i = 0; i < 500; i++) {
      String password =
          random
              .ints(16, 0, characters.length())
              .mapToObj(at -> characters.substring(at, at + 1))
              .collect(Collectors.joining());
      try (Profile profile = Profile.inMemory()) {
        learned += profile.learn(password) > 0 ? 1 : 0;
      }
    }
    assertThat(learned).isLessThanOrEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"keys.fwm", "keys-pretokenized.fwm"})
  void aReleasedModelStopsOfferingItsKeys(String name) {
    try (Model model = Model.open(RELEASED.resolve(name))) {
      Predictor predictor = Predictor.of(model).withBlocklist(Blocklist.none());

      assertThat(words(predictor.next("my key is", 100)))
          .containsExactlyInAnyOrder("lost", "my", "key", "is");
      assertThat(predictor.complete("my key is sk-", 100)).isEmpty();
    }
  }

  @Test
  void aReleasedProfileStopsOfferingItsKey() throws IOException {
    Path file = Files.copy(RELEASED.resolve("profile.fwp"), folder.resolve("me.fwp"));
    try (Profile profile = Profile.open(file)) {
      Predictor predictor = trainedOn("x").withProfile(profile);

      assertThat(words(predictor.next("My key is", 200)))
          .contains("Ingeborg")
          .noneMatch(word -> word.startsWith("sk-"));
      assertThat(predictor.complete("My key is sk-", 100)).isEmpty();

      profile.forget(List.of(KEY));
      assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("AbCdEf");
    }
  }

  @Test
  void aPretokenizedModelOffersNoKeyFromTheTypedText() {
    Predictor predictor =
        trainedOn("my key is lost", Trainer.create().text(TextSettings.of("en").pretokenized()));

    assertThat(predictor.complete("my key is " + KEY + " and sk-", 100)).isEmpty();
  }
}
