package dev.foreword.app.command.corpus;

import dev.foreword.app.option.BlocklistOptions;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.Converters;
import dev.foreword.cli.TextOptions;
import dev.foreword.cli.Units;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.CleaningCounts;
import dev.foreword.explore.clean.Step;
import dev.foreword.explore.internal.clean.WordLists;
import dev.foreword.predict.Blocklist;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The steps of cleaning, which {@code clean}, {@code ngrams} and {@code explore} share. */
final class CleaningOptions {
  @Option(names = "--remove-stop-words", description = "Remove words such as 'the' and 'of'.")
  private boolean removeStopWords;

  @Option(
      names = "--stop-words",
      paramLabel = "FILE",
      description = "Remove these stop words, in place of the language's own.")
  private @Nullable Path stopWords;

  @Option(names = "--stem", description = "Change words to their Snowball stems.")
  private boolean stem;

  @Option(names = "--ascii", description = "Transliterate to ASCII.")
  private boolean ascii;

  @Option(
      names = "--min-length",
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "Remove words with fewer characters.")
  private int minLength = 1;

  @Option(names = "--keep-case", description = "Keep capitals.")
  private boolean keepCase;

  @Option(names = "--keep-numbers", description = "Keep numbers.")
  private boolean keepNumbers;

  @Option(names = "--keep-punctuation", description = "Keep punctuation marks and symbols.")
  private boolean keepPunctuation;

  @Option(names = "--keep-urls", description = "Keep web and e-mail addresses.")
  private boolean keepUrls;

  @Option(names = "--keep-hashtags", description = "Keep #tags and @names.")
  private boolean keepHashtags;

  @Option(names = "--keep-emoji", description = "Keep emoji and emoticons.")
  private boolean keepEmoji;

  @Option(
      names = "--keep-profanity",
      description = "Turn the built-in list of offensive words off.")
  private boolean keepProfanity;

  @Option(
      names = "--profanity-list",
      paramLabel = "FILE",
      description = "Remove these offensive words, in place of the built-in list.")
  private @Nullable Path profanityList;

  @Option(
      names = "--block",
      paramLabel = "WORD",
      split = BlocklistOptions.COMMA,
      splitSynopsisLabel = ",",
      description = "Remove this word as offensive too.")
  private List<String> blocked = new ArrayList<>();

  @Option(
      names = "--allow",
      paramLabel = "WORD",
      split = BlocklistOptions.COMMA,
      splitSynopsisLabel = ",",
      description = "Take this word off the list of offensive words.")
  private List<String> allowed = new ArrayList<>();

  @Option(
      names = "--join-gaps",
      description = "Count the words on either side of a removed token as neighbours.")
  private boolean joinGaps;

  @Mixin private TextOptions text;

  /** Reads the user's lists, which are in the same encoding as the text. */
  Cleaning cleaning(CorpusOptions input) {
    Cleaning cleaning = Cleaning.of(text.settings()).minLength(minLength);
    cleaning = removeStopWords ? cleaning.with(Step.STOP_WORDS) : cleaning;
    cleaning = stem ? cleaning.with(Step.STEM) : cleaning;
    cleaning = ascii ? cleaning.with(Step.ASCII) : cleaning;
    cleaning = keepCase ? cleaning.without(Step.CASE) : cleaning;
    cleaning = keepNumbers ? cleaning.without(Step.NUMBERS) : cleaning;
    cleaning = keepPunctuation ? cleaning.without(Step.PUNCTUATION) : cleaning;
    cleaning = keepUrls ? cleaning.without(Step.URLS) : cleaning;
    cleaning = keepHashtags ? cleaning.without(Step.HASHTAGS) : cleaning;
    cleaning = keepEmoji ? cleaning.without(Step.EMOJI) : cleaning;
    cleaning = keepProfanity ? cleaning.without(Step.PROFANITY) : cleaning;
    cleaning = joinGaps ? cleaning.joiningGaps() : cleaning;
    if (stopWords != null) {
      cleaning = cleaning.stopWords(WordLists.words(input.decoded(stopWords)));
    }
    return withOwnOffensiveWords(cleaning, input);
  }

  private Cleaning withOwnOffensiveWords(Cleaning cleaning, CorpusOptions input) {
    boolean builtIn = profanityList == null && cleaning.takes(Step.PROFANITY);
    Blocklist list = builtIn ? Blocklist.of(cleaning.text().language()) : Blocklist.none();
    if (profanityList != null) {
      list = list.blocking(WordLists.entries(input.decoded(profanityList)));
    }
    boolean removesAny = builtIn || profanityList != null || !blocked.isEmpty();
    return removesAny
        ? cleaning.offensiveWords(list.blocking(blocked).allowing(allowed))
        : cleaning;
  }

  /** The user's lists, which no output may replace. */
  List<Path> lists() {
    return Stream.of(stopWords, profanityList).filter(Objects::nonNull).toList();
  }

  /** Reports what the steps did, unless they did nothing. */
  static void report(CleaningCounts counts, Streams streams) {
    String steps = byStep(" Removed: ", counts::removed) + byStep(" Changed: ", counts::changed);
    if (!steps.isEmpty()) {
      String tokens = Units.count(counts.tokens(), "token");
      streams.printMessage("Kept " + Units.number(counts.kept()) + " of " + tokens + "." + steps);
    }
  }

  private static String byStep(String heading, ToLongFunction<Step> tokens) {
    List<String> parts = new ArrayList<>();
    for (Step step : Step.values()) {
      if (tokens.applyAsLong(step) > 0) {
        parts.add(step.label() + " " + Units.number(tokens.applyAsLong(step)));
      }
    }
    return parts.isEmpty() ? "" : heading + String.join("; ", parts) + ".";
  }
}
