package dev.foreword.predict;

import static dev.foreword.predict.TinyModels.trainedOn;
import static dev.foreword.predict.TinyModels.words;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileUpdateTest {
  @TempDir Path folder;

  @Test
  void aProfileLearnsInItsModelsLanguage() {
    Profile profile = Profile.inMemory();
    Predictor german =
        trainedOn("das ist gut", Trainer.create().text(TextSettings.of("de"))).withProfile(profile);
    Profile named = Profile.inMemory();
    String text = "Das kostet ca. zehn Euro.";
    profile.learn(text);
    named.learn(ProfileUpdate.of(text).withLanguage("de"));

    assertThat(words(german.next("Das kostet ca.", 1))).containsExactly("zehn");
    assertThat(german.next("", 9)).isEqualTo(german.withProfile(named).next("", 9));
  }

  @Test
  void undoPutsEachUseInItsPlaceWhateverAnotherWriterReplaced() {
    Predictor alone = trainedOn("owls hunt mice");
    Random random = new Random(1);
    Profile profile = Profile.open(folder.resolve("p"));
    Profile other = Profile.open(folder.resolve("p"));
    List<String> sentences = new ArrayList<>();
    for (int round = 0; round < 10; round++) {
      for (int i = 0; i < 4; i++) {
        sentences.add("w" + round + "x" + i + (random.nextBoolean() ? " met Zed" : " met Ann too"));
        profile.learn(sentences.get(sentences.size() - 1));
      }
      profile.block(List.of("ann"));
      ForgottenWords zed = profile.forgetWithUndo(List.of("zed"));
      ForgottenWords ann = profile.forgetWithUndo(List.of("ann"));
      String replaced = sentences.remove(random.nextInt(sentences.size()));
      sentences.add("new one");
      other.learn(ProfileUpdate.of("new one").replacing(replaced));
      assertThat(zed.undo()).isEqualTo(zed.uses() - (replaced.contains("Zed") ? 1 : 0));
      ann.undo();
    }

    assertThat(profile.info().blocked()).containsExactly("ann");
    profile.unblock(List.of("ann"));
    Profile expected = Profile.inMemory();
    expected.learn(String.join("\n", sentences));
    for (String sentence : sentences) {
      String context = sentence.substring(0, sentence.lastIndexOf(' '));
      assertThat(alone.withProfile(profile).next(context, 3))
          .isEqualTo(alone.withProfile(expected).next(context, 3));
    }
  }
}
