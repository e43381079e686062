package dev.foreword.internal.arpa;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.model.ContextCursor;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.token.Term;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Formats the n-grams of one order as ARPA lines, for one thread. */
final class NgramFormatter {
  private static final byte[] START = Unigrams.START.getBytes(UTF_8);
  private static final int CACHE_SLOTS = 1 << 12;

  /** The context that a follower makes after the open context with this serial number. */
  private static final class Extension {
    long serial = -1;
    int follower;
    @Nullable ContextCursor context;
  }

  private final ModelFile file;
  private final byte[][] tokens;
  private final int n;
  private final boolean hasBackoffs;

  /** By length, since a back-off weight is found through those of the shorter n-grams. */
  private final Extension[][] extensions;

  private final long[] serials;
  private byte[] out = new byte[1 << 16];
  private int size;

  /** The words before the last, each with a space after it. It is filled from its end. */
  private final byte[] contextText;

  /** For each length of the open context, where its text starts. */
  private final int[] contextStarts;

  NgramFormatter(ModelFile file, byte[][] tokens, int n) {
    this.file = file;
    this.tokens = tokens;
    this.n = n;
    hasBackoffs = n < file.layout().order();
    serials = new long[n];
    int longest = Arrays.stream(tokens).mapToInt(token -> token.length).max().orElseThrow();
    contextText = new byte[(n - 1) * (longest + 1)];
    contextStarts = new int[n];
    contextStarts[0] = contextText.length;
    extensions = new Extension[hasBackoffs ? n - 1 : 0][CACHE_SLOTS];
    for (Extension[] cache : extensions) {
      Arrays.setAll(cache, slot -> new Extension());
    }
  }

  /** Removes and returns what was written. */
  byte[] take() {
    byte[] lines = Arrays.copyOf(out, size);
    size = 0;
    return lines;
  }

  void unigrams(int firstWord, int endWord) {
    for (int word = firstWord; word < endWord; word++) {
      if (word == Term.BOUNDARY) {
        line(0, START, hasBackoffs, ContextCursor.of(file, word));
      }
      line(file.unigrams().probability(word), word, ContextCursor.of(file, word));
    }
  }

  void ngrams(TrieRange range) {
    range.walk(
        file,
        n - 1,
        (context, words, length) -> {
          serials[length]++;
          openContext(length, words[length - 1]);
          if (length == n - 1 && (length > 1 || range.ownsRoots())) {
            followers(context, words);
          }
        });
  }

  /** Each gets the probability that backing off gives it, so none changes. */
  void missing(List<int[]> ngrams) {
    for (int[] ngram : ngrams) {
      for (int length = 1; length < n; length++) {
        openContext(length, ngram[n - 1 - length]);
      }
      double probability = file.match(ngram, 0, n - 1).probability(ngram[n - 1]);
      line(probability, ngram[n - 1], ContextCursor.of(file, ngram, n));
    }
  }

  private void followers(ContextCursor context, int[] words) {
    for (int index = 0; index < context.size(); index++) {
      int word = context.word(index);
      boolean isContext = hasBackoffs && word != Term.BOUNDARY;
      line(context.probability(index), word, isContext ? extend(words, n - 1, word) : null);
    }
  }

  /** The context of the newest {@code length} words and then the follower, if the model has it. */
  private @Nullable ContextCursor extend(int[] words, int length, int follower) {
    if (length == 0) {
      return ContextCursor.of(file, follower);
    }
    Extension cached = extensions[length - 1][follower & (CACHE_SLOTS - 1)];
    if (cached.serial != serials[length - 1] || cached.follower != follower) {
      cached.context = extend(words, length - 1, follower);
      cached.serial = serials[length - 1];
      cached.follower = follower;
    }
    return cached.context == null ? null : cached.context.longer(words[length - 1]);
  }

  private void openContext(int length, int oldestWord) {
    byte[] token = oldestWord == Term.BOUNDARY ? START : tokens[oldestWord];
    int space = contextStarts[length - 1] - 1;
    contextText[space] = ' ';
    contextStarts[length] = space - token.length;
    System.arraycopy(token, 0, contextText, contextStarts[length], token.length);
  }

  private void line(double probability, int word, @Nullable ContextCursor asContext) {
    line(probability, tokens[word], hasBackoffs && word != Term.BOUNDARY, asContext);
  }

  /** Even a weight of 1 is written, since SRILM drops the n-grams whose prefix has none. */
  private void line(
      double probability, byte[] word, boolean backoff, @Nullable ContextCursor asContext) {
    int contextSize = contextText.length - contextStarts[n - 1];
    int most = size + contextSize + word.length + 2 * Log10Format.MAX_BYTES + 3;
    if (most > out.length) {
      out = Arrays.copyOf(out, Math.max(most, 2 * out.length));
    }
    int at = Log10Format.write(Math.min(1, probability), out, size);
    out[at++] = '\t';
    System.arraycopy(contextText, contextStarts[n - 1], out, at, contextSize);
    System.arraycopy(word, 0, out, at + contextSize, word.length);
    at += contextSize + word.length;
    if (backoff) {
      out[at++] = '\t';
      at = Log10Format.write(asContext == null ? 1 : asContext.backoff(), out, at);
    }
    out[at++] = '\n';
    size = at;
  }
}
