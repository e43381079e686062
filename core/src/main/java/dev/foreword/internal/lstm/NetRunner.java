package dev.foreword.internal.lstm;

import dev.foreword.internal.lstm.LstmCell.State;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Token;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Runs a net over the last line of a text. It caches the LSTM states of recent prefixes, so that
 * typing one more word takes one more time step. That changes no answer: a state depends on its
 * symbols alone.
 *
 * <p>Threads share it without a lock: entries are immutable, and one that is lost is recomputed.
 */
public final class NetRunner {
  /** Of a longer line, the net reads between these numbers of tokens. */
  private static final int MAX_WINDOW = 128;

  private static final int MIN_WINDOW = 48;

  private static final int SLOT_BITS = 11;

  private static final class Entry {
    final int[] symbols;
    final State state;
    final NextWordDistribution distribution;

    Entry(int[] symbols, State state, NextWordDistribution distribution) {
      this.symbols = symbols;
      this.state = state;
      this.distribution = distribution;
    }
  }

  private final Net net;
  private final TextSettings.Tokens tokens;
  private final Language language;
  private final LstmCell lstm;
  private final SoftmaxHead head;
  private final @Nullable Entry[] entries = new Entry[1 << SLOT_BITS];

  public NetRunner(Net net, TextSettings text) {
    this.net = net;
    tokens = text.tokens();
    language = Language.of(text.language());
    lstm = new LstmCell(net);
    head = new SoftmaxHead(net);
  }

  public NetVocabulary vocabulary() {
    return net.vocabulary;
  }

  /** The net's input for the text before {@code end}. */
  public int[] symbols(String text, int end) {
    int start = Tokenizer.recentStart(text, end, MAX_WINDOW + 1);
    char[] tail = new char[end - start];
    text.getChars(start, end, tail, 0);
    return newSink().read(tail, tail.length);
  }

  /** That input, one token later. */
  public int[] extend(int[] symbols, Token token) {
    return newSink().extend(symbols, token);
  }

  /** The distribution of the next word after that input. */
  public NextWordDistribution after(int[] symbols) {
    return run(lastLine(symbols));
  }

  private SymbolSink newSink() {
    return new SymbolSink(vocabulary(), language, tokens);
  }

  /**
   * A long line is read from the position with the smallest hash, which stays the same for dozens
   * of words as more are typed, and however much of the text's start was cut off.
   */
  private static int[] lastLine(int[] symbols) {
    int start = symbols.length - 1;
    while (SymbolSink.row(symbols[start]) != NetVocabulary.LINE) {
      start--;
    }
    int line = symbols[start];
    if (symbols.length - start > MAX_WINDOW) {
      start = symbols.length - MAX_WINDOW;
      for (int at = start; at < symbols.length - MIN_WINDOW; at++) {
        start = positionHash(symbols, at) <= positionHash(symbols, start) ? at : start;
      }
    }
    int[] kept = Arrays.copyOfRange(symbols, start, symbols.length);
    kept[0] = line;
    return kept;
  }

  private static int positionHash(int[] symbols, int at) {
    return extend(extend(extend(0, symbols[at]), symbols[at + 1]), symbols[at + 2]);
  }

  private static int extend(int hash, int symbol) {
    return (Integer.rotateLeft(hash, 13) + symbol + 1) * 0x9E3779B9;
  }

  private NextWordDistribution run(int[] symbols) {
    int[] slots = new int[symbols.length + 1];
    for (int length = 1, hash = 0; length <= symbols.length; length++) {
      hash = extend(hash, symbols[length - 1]);
      slots[length] = hash >>> (Integer.SIZE - SLOT_BITS);
    }
    Entry cached = null;
    for (int length = symbols.length; cached == null && length > 0; length--) {
      Entry entry = entries[slots[length]];
      if (entry != null
          && Arrays.equals(entry.symbols, 0, entry.symbols.length, symbols, 0, length)) {
        cached = entry;
      }
    }
    if (cached != null && cached.symbols.length == symbols.length) {
      return cached.distribution;
    }
    State state =
        cached == null
            ? lstm.run(lstm.initialState(), symbols, 0)
            : lstm.run(cached.state, symbols, cached.symbols.length);
    NextWordDistribution distribution = new NextWordDistribution(net, head, state.output);
    entries[slots[symbols.length]] = new Entry(symbols, state, distribution);
    return distribution;
  }
}
