package dev.foreword.internal.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.internal.profile.PhraseIndex;
import dev.foreword.internal.profile.ProfileSource;
import dev.foreword.internal.profile.ProfileTokenizer;
import dev.foreword.internal.rank.ModelSource;
import dev.foreword.internal.rank.RankerModel;
import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Token;
import dev.foreword.model.Model;
import dev.foreword.text.TextSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Extending a context token by token gives what reading the longer text gives. */
class ContextExtensionTest {
  private static final String TEXT =
      "The baker sold 12, too. We met Okonkwo :) on the ferry!\n" + "\"Thanks for\" said Okonkwo";

  @Test
  void forNgramsANetTheTypedWordsAProfileAndTheirMixture() {
    Path released = Path.of("src/test/resources/released/1");
    try (Model neural = Model.open(released.resolve("neural.fwm"));
        Model plain = Model.open(released.resolve("mle.fwm"))) {
      List<ModelSource> models =
          Stream.of(neural, plain)
              .map(model -> new ModelSource(new RankerModel(model), true, word -> true))
              .toList();
      CaseFolding folding = CaseFolding.of(neural.info().text());
      PhraseIndex index =
          new PhraseIndex(
              ProfileTokenizer.of("We met Sigrun on the ferry to Bergen", folding.language()),
              neural.info().text());
      Source profile = new ProfileSource(index, folding, word -> true);

      SuggestionContext extended = Mixture.read(models, profile, folding, "", 0);
      int tokensSent = 0;
      for (int end = 1; end <= TEXT.length(); end++) {
        if (end == TEXT.length() || Character.isWhitespace(TEXT.charAt(end))) {
          List<Token> tokens =
              Token.read(TEXT, 0, end, folding.language(), TextSettings.Tokens.ALL);
          for (; tokensSent < tokens.size(); tokensSent++) {
            extended = extended.extend(tokens.get(tokensSent));
          }
          assertThat(extended.best(null, 8, 0))
              .as(TEXT.substring(0, end))
              .hasSize(8)
              .isEqualTo(Mixture.read(models, profile, folding, TEXT, end).best(null, 8, 0));
        }
      }
    }
  }
}
