package dev.foreword.predict.profile;

import dev.foreword.predict.slips.KeyTrie;
import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/**
 * The phrases of a writing, counted under the keys that a model would give their words. Threads
 * that read it hold {@link #readLock}.
 */
public final class PhraseIndex {
  /** The length of the longest phrases. */
  public static final int ORDER = 4;

  /** A word, a mark or a class. */
  public static final class Entry implements Comparable<Entry> {
    private final int token;
    private final String key;
    private final boolean isWord;
    private String spelling;

    /** By how much the spelling leads in mid-sentence, as in Boyer and Moore's majority vote. */
    private int lead;

    private Entry(int token, String key, String spelling) {
      this.token = token;
      this.key = key;
      this.isWord = Writing.isWord(key);
      this.spelling = spelling;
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

    /** Whether the user has shown that they spell it this way, as one word in capitals does not. */
    public boolean isHabit() {
      return lead > 1;
    }

    private void vote(String written) {
      if (lead == 0) {
        spelling = written;
      }
      lead += spelling.equals(written) ? 1 : -1;
    }

    @Override
    public int compareTo(Entry other) {
      return key.compareTo(other.key);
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
  private final Writing writing;
  private final Language language;
  private final boolean foldsCase;
  private final PhraseCounts counts = new PhraseCounts();
  private final List<Entry> byToken = new ArrayList<>();
  private final Map<String, Entry> byKey = new HashMap<>();

  /** By the writing's id, twice: in mid-sentence and leading. */
  private @Nullable Entry[] bySpelling = {};

  /** Sorted when a completion needs it. It is then nearly in order, which makes that quick. */
  private final List<Entry> words = new ArrayList<>();

  private @Nullable SortedWords sorted;

  /** By length, the phrases that end where counting stopped. */
  private final int[] open = new int[ORDER];

  private boolean startsSentence;
  private int counted;

  /** Counts the writing as it is now. */
  public PhraseIndex(Writing writing, TextSettings settings) {
    this.writing = writing;
    this.language = Language.of(settings.language());
    this.foldsCase = settings.tokens() != TextSettings.Tokens.PRETOKENIZED;
    for (Term reserved : Term.RESERVED) {
      byToken.add(new Entry(byToken.size(), reserved.key(), reserved.key()));
    }
    restart(true);
    catchUp();
  }

  public boolean isOf(Writing other) {
    return writing == other;
  }

  /** Counts what was added to the writing, which must not change meanwhile. */
  public void catchUp() {
    if (counted == writing.size()) {
      return;
    }
    lock.writeLock().lock();
    try {
      if (bySpelling.length < 2 * writing.idCount()) {
        bySpelling = Arrays.copyOf(bySpelling, 3 * writing.idCount());
      }
      for (; counted < writing.size(); counted++) {
        count(writing.id(counted), writing.isLeading(counted));
      }
    } finally {
      lock.writeLock().unlock();
    }
  }

  private void count(int id, boolean leading) {
    if (Writing.isReserved(id)) {
      restart(id == Term.BOUNDARY);
      return;
    }
    if (startsSentence) {
      open[1] = counts.add(PhraseCounts.EMPTY, Term.BOUNDARY);
      startsSentence = false;
    }
    Entry entry = entryFor(id, leading);
    if (!leading) {
      entry.vote(writing.spelling(id));
    }
    for (int length = ORDER - 1; length >= 0; length--) {
      int longer =
          open[length] == PhraseCounts.NONE
              ? PhraseCounts.NONE
              : counts.add(open[length], entry.token);
      if (length + 1 < ORDER) {
        open[length + 1] = longer;
      }
    }
  }

  private void restart(boolean atSentenceStart) {
    Arrays.fill(open, PhraseCounts.NONE);
    open[0] = PhraseCounts.EMPTY;
    startsSentence = atSentenceStart;
  }

  private Entry entryFor(int id, boolean leading) {
    int slot = 2 * id + (leading ? 1 : 0);
    Entry entry = bySpelling[slot];
    if (entry == null) {
      String written = writing.spelling(id);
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

  /** By length from 0, the phrases that end a typed text, or {@link PhraseCounts#NONE}. */
  public int[] contextsOf(Writing typed) {
    int[] tokens = new int[ORDER - 1];
    for (int back = 1; back < ORDER && back <= typed.size() + 1; back++) {
      int position = typed.size() - back;
      int id = position < 0 ? Term.BOUNDARY : typed.id(position);
      if (Writing.isReserved(id)) {
        tokens[back - 1] = id;
        break;
      }
      Entry entry = byKey.get(keyOf(typed.spelling(id), typed.isLeading(position)));
      tokens[back - 1] = entry == null ? Term.GAP : entry.token;
    }
    int[] contexts = new int[ORDER];
    for (int length = 1; length < ORDER; length++) {
      for (int back = length; back > 0; back--) {
        contexts[length] = counts.find(contexts[length], tokens[back - 1]);
      }
    }
    return contexts;
  }
}
