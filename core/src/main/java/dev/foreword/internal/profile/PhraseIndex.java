package dev.foreword.internal.profile;

import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Secrets;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.token.TokenClass;
import dev.foreword.internal.typo.KeyTrie;
import dev.foreword.internal.typo.Keyboard;
import dev.foreword.text.TextSettings;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The n-grams of a profile's text, counted under the keys that a model would give their words.
 * Threads that read it hold {@link #readLock}.
 */
public final class PhraseIndex {
  /** The length of the longest phrases. */
  public static final int ORDER = 4;

  /** This many are counted incrementally in a few milliseconds. */
  private static final int MAX_INCREMENTAL_TOKENS = 10_000;

  /** A word, a punctuation mark or a token class. */
  public static final class Entry implements Comparable<Entry> {
    private final int token;
    private final String key;
    private final boolean isWord;

    /** The first four characters of the key, which decide most comparisons without reading it. */
    private final long prefix;

    private String spelling;

    /** The counter of a Boyer-Moore majority vote among the spellings in mid-sentence. */
    private int voteMargin;

    private Entry(int token, String key, String spelling) {
      this.token = token;
      this.key = key;
      this.isWord = Term.isWord(key);
      this.spelling = spelling;
      long packed = 0;
      for (int at = 0; at < Long.SIZE / Character.SIZE; at++) {
        packed = packed << Character.SIZE | (at < key.length() ? key.charAt(at) : 0);
      }
      this.prefix = packed;
    }

    public int token() {
      return token;
    }

    public String key() {
      return key;
    }

    public boolean isWord() {
      return isWord;
    }

    public String spelling() {
      return spelling;
    }

    /** Whether the spelling leads by two uses, so that one use in capitals does not count. */
    public boolean hasConsistentSpelling() {
      return voteMargin > 1;
    }

    private void vote(String written) {
      if (voteMargin == 0) {
        spelling = written;
      }
      voteMargin += spelling.equals(written) ? 1 : -1;
    }

    @Override
    public int compareTo(Entry other) {
      return prefix != other.prefix
          ? Long.compareUnsigned(prefix, other.prefix)
          : key.compareTo(other.key);
    }
  }

  /** The words in order of key, as they were at one time. */
  public static final class SortedWords implements KeyTrie.Keys {
    private final Entry[] words;
    private final KeyTrie trie;

    private SortedWords(Entry[] words) {
      this.words = words;
      this.trie = new KeyTrie(this, 0, words.length);
    }

    public KeyTrie trie() {
      return trie;
    }

    public Entry word(int index) {
      return words[index];
    }

    @Override
    public String key(int index) {
      return words[index].key;
    }
  }

  private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
  private final LearnedText text;
  private final Language language;
  private final boolean foldsCase;
  private final PhraseCounts counts;
  private final Keyboard keyboard;
  private final List<Entry> byToken = new ArrayList<>();
  private final Map<String, Entry> byKey;

  /** By the text's id, twice: in mid-sentence and leading. */
  private @Nullable Entry[] bySpelling = {};

  /** Sorted when a completion needs it. It is then nearly in order, which makes that quick. */
  private final List<Entry> words = new ArrayList<>();

  private @Nullable SortedWords sorted;

  private boolean startsSentence = true;
  private int counted;

  /** Counts the text as it is now. */
  public PhraseIndex(LearnedText text, TextSettings settings) {
    this.text = text;
    this.language = Language.of(settings.language());
    this.foldsCase = settings.tokens().foldsCase();
    this.byKey = new HashMap<>(2 * text.idCount());
    for (Term reserved : Term.RESERVED) {
      byToken.add(new Entry(byToken.size(), reserved.key(), reserved.key()));
    }
    keyboard = new Keyboard(settings.language());
    counts = countInBulk();
    catchUp();
  }

  /** Counts up to the last break, after which the text may go on. */
  private PhraseCounts countInBulk() {
    int end = text.size();
    while (end > 0 && !LearnedText.isReserved(text.id(end - 1))) {
      end--;
    }
    // A sentence has a token and an end, and gains a start.
    IntBuffer tokens = IntBuffer.allocate(end + end / 2);
    read(end, tokens::put);
    return PhraseCounter.count(tokens.array(), tokens.position(), byToken.size());
  }

  /** Whether this is an index of that text, and counting it anew would be no quicker. */
  public boolean canCatchUp(LearnedText other) {
    return text == other && text.size() - counted <= MAX_INCREMENTAL_TOKENS + counted / 4;
  }

  /** Counts what was added to the text, which must not change meanwhile. */
  public void catchUp() {
    if (counted == text.size()) {
      return;
    }
    lock.writeLock().lock();
    try {
      read(text.size(), counts::add);
    } finally {
      lock.writeLock().unlock();
    }
  }

  /** Passes on the tokens up to this position, with their breaks and the starts of sentences. */
  private void read(int end, IntConsumer tokens) {
    if (bySpelling.length < 2 * text.idCount()) {
      bySpelling = Arrays.copyOf(bySpelling, 3 * text.idCount());
    }
    while (counted < end) {
      read(text.id(counted), text.isLeading(counted), tokens);
      counted++;
    }
  }

  private void read(int id, boolean leading, IntConsumer tokens) {
    if (LearnedText.isReserved(id)) {
      tokens.accept(PhraseCounts.BREAK);
      startsSentence = id == Term.BOUNDARY;
      return;
    }
    if (startsSentence) {
      tokens.accept(Term.BOUNDARY);
      startsSentence = false;
    }
    Entry entry = entryFor(id, leading);
    if (!leading) {
      entry.vote(text.spelling(id));
    }
    tokens.accept(entry.token);
  }

  private Entry entryFor(int id, boolean leading) {
    int slot = 2 * id + (leading ? 1 : 0);
    Entry entry = bySpelling[slot];
    if (entry == null) {
      String stored = text.spelling(id);
      // An older profile can hold a key as a word.
      String written = Secrets.isSecret(stored) ? TokenClass.SECRET.key() : stored;
      String key = keyOf(written, leading);
      entry = byKey.get(key);
      if (entry == null) {
        entry =
            new Entry(
                byToken.size(), key, leading ? language.withoutOpeningCapital(written) : written);
        byKey.put(key, entry);
        byToken.add(entry);
        if (entry.isWord) {
          words.add(entry);
          sorted = null;
        }
      }
      bySpelling[slot] = entry;
    }
    return entry;
  }

  private String keyOf(String written, boolean leading) {
    if (foldsCase) {
      return language.fold(written);
    }
    return leading ? language.withoutOpeningCapital(written) : written;
  }

  Keyboard keyboard() {
    return keyboard;
  }

  public Lock readLock() {
    return lock.readLock();
  }

  public PhraseCounts counts() {
    return counts;
  }

  public Entry entry(int token) {
    return byToken.get(token);
  }

  public @Nullable Entry entry(String key) {
    return byKey.get(key);
  }

  public synchronized SortedWords sortedWords() {
    if (sorted == null) {
      words.sort(null);
      sorted = new SortedWords(words.toArray(new Entry[0]));
    }
    return sorted;
  }

  /** The token of a word or mark as it was written, or a gap if the profile lacks it. */
  int tokenOf(String written, boolean leading) {
    Entry entry = byKey.get(keyOf(written, leading));
    return entry == null ? Term.GAP : entry.token;
  }

  /**
   * By length from 0, the phrases that end in these tokens, or {@link PhraseCounts#NONE}. The
   * newest token comes first.
   */
  int[] contextsOf(int[] tokens) {
    int[] contexts = new int[ORDER];
    for (int length = 1; length < ORDER; length++) {
      for (int back = length; back > 0; back--) {
        contexts[length] = counts.find(contexts[length], tokens[back - 1]);
      }
    }
    return contexts;
  }
}
