package dev.foreword.app;

import dev.foreword.ForewordException;
import dev.foreword.text.Corpus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Add your own writing to a profile.",
      "Numbers, addresses and e-mail addresses are never stored."
    },
    footer = {
      "  foreword learn --profile me.fwp letters/ notes.txt",
      "  foreword predict --profile me.fwp \"see you in\""
    })
final class LearnCommand implements Action {
  @Mixin private ChangedProfile profile;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      converter = Converters.Language.class,
      description = "The text's language, for its abbreviations (default: en).")
  private String language = "en";

  @Mixin private CorpusOptions input;

  @Override
  public void run(Streams streams) {
    Corpus corpus = input.open(streams);
    profile.change(
        streams,
        own -> {
          int words = own.learn(corpus, language);
          if (words == 0) {
            throw new ForewordException(
                "The text has no words to learn; check that it is prose, and that they are not all forgotten.");
          }
          return "Learned " + Units.count(words, "word");
        });
    input.report(corpus, streams);
  }
}
