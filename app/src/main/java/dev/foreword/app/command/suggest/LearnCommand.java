package dev.foreword.app.command.suggest;

import dev.foreword.ForewordException;
import dev.foreword.app.command.Action;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.Converters;
import dev.foreword.cli.Units;
import dev.foreword.predict.Profile;
import dev.foreword.predict.ProfileFullException;
import dev.foreword.predict.ProfileUpdate;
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
public final class LearnCommand implements Action {
  @Mixin private ProfileOption profile;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      converter = Converters.Language.class,
      description = "The text's language, for its abbreviations (default: en).")
  private String language = "en";

  @Option(
      names = "--drop-oldest",
      description = "If the profile has no room, drop its oldest sentences rather than refuse.")
  private boolean dropOldest;

  @Mixin private CorpusOptions input;

  @Override
  public void run(Streams streams) {
    Corpus corpus = input.open(streams);
    profile.change(
        streams,
        opened -> {
          ProfileUpdate.Result result = learn(opened, corpus);
          int words = result.words();
          if (words == 0) {
            throw new ForewordException(
                "The text has no words to learn; check that it is prose, and that they are not all forgotten.");
          }
          return "Learned "
              + Units.count(words, "word")
              + (result.dropped() == 0
                  ? ""
                  : " and dropped the oldest " + Units.count(result.dropped(), "word"));
        });
    input.report(corpus, streams);
  }

  private ProfileUpdate.Result learn(Profile opened, Corpus corpus) {
    try {
      return opened.learn(
          ProfileUpdate.of(corpus).withLanguage(language).droppingOldest(dropOldest));
    } catch (ProfileFullException e) {
      throw new ForewordException(e.getMessage() + " To drop them, give --drop-oldest.", e);
    }
  }
}
