package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class UsageTest {
  static Set<String> commands() {
    return Commands.parserFor(new String[0]).getSubcommands().keySet();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void eachCommandIsListedAndHasHelpWithAnExample(String command) {
    assertThat(foreword("--help").result()).containsPattern("\\n  " + command + " +[A-Z]");
    assertThat(foreword(command, "--help").result())
        .startsWith("Usage: foreword " + command)
        .containsPattern("Examples:\\R  foreword " + command + " ");
  }

  @Test
  void helpIsAlsoACommand() {
    assertThat(foreword("help").result()).isEqualTo(foreword("--help").result());
    assertThat(foreword("help", "train").result()).isEqualTo(foreword("train", "-h").result());
  }

  @Test
  void onlyTheNamedCommandIsLoaded() {
    assertThat(Commands.parserFor(new String[] {"info"}).getSubcommands()).containsOnlyKeys("info");
  }

  @Test
  void version() {
    assertThat(foreword("--version").result()).matches("foreword \\d+\\.\\d+\\.\\d+\\S*\\n");
  }

  @Test
  void noCommandListsThem() {
    assertThat(foreword().error(2)).contains("Missing command").contains(commands());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          predcit hello                        | Unknown command 'predcit'. Did you mean predict?
          trian                                | Did you mean train?
          train a.txt -o m --ordr 3            | Unknown option '--ordr'. Did you mean --order?
          train a.txt                          | --output
          train -o m                           | FILE
          train a.txt -o -                     | '-' is not a file name
          train a.txt -o m --order 7           | '7' is not a whole number from 1 to 6
          train a.txt -o m --threads 0         | '0' is not a whole number from 1 to 1024
          train a.txt -o m --smoothing imported| not one of kneser-ney, stupid-backoff, mle
          train a.txt -o m --language english  | 'english' is not a language code
          clean a.txt --encoding klingon       | 'klingon' is not a known encoding
          predict -m m -k three                | 'three' is not a whole number
          predict -m m -_-                     | put -- before it
          info -m m --format xml               | not one of table, tsv, csv, json
          info -m m extra                      | Unexpected argument 'extra'
          """)
  void wrongUsageGetsOneLineAndStatusTwo(String arguments, String message) {
    assertThat(foreword((Object[]) arguments.split(" ")).error(2)).contains(message, "--help");
  }
}
