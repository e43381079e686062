package dev.foreword.internal.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Term;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.ObjLongConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A sorted run of spellings with their counts, in pages. Any number of runs merge in little memory,
 * and to the same result in any order.
 */
public final class SortedSpellings implements AutoCloseable {
  private static final int RESERVED = Term.RESERVED.size();
  private static final int BATCH = 1024;

  /** Gathers spellings in memory. */
  public static final class Builder {
    private SpellingSorter all = new SpellingSorter();

    /** A word that is written as its key. */
    public void add(String word, long count) {
      all.add(Spelling.of(word, word, count, 0, 0));
    }

    public int size() {
      return all.size();
    }

    /** Leaves the builder empty. */
    public SortedSpellings build(Workspace workspace) {
      return build(new long[RESERVED], workspace);
    }

    private SortedSpellings build(long[] reservedCounts, Workspace workspace) {
      Writer out = new Writer(reservedCounts, workspace);
      all.forEachInOrder(out::add);
      all = new SpellingSorter();
      return out.finish();
    }
  }

  private final Pages pages;
  private final int idLimit;
  private final long keys;
  private final long textBytes;
  private final long[] reservedCounts = new long[RESERVED];

  /** Reopens the run from its {@link #pages}. */
  public SortedSpellings(Pages pages) {
    this.pages = pages;
    PageReader in = new PageReader(pages);
    idLimit = in.readInt();
    keys = in.read();
    textBytes = in.read();
    Arrays.setAll(reservedCounts, id -> in.read());
  }

  static SortedSpellings of(
      TokenCollector collector, UnaryOperator<String> keyOf, Workspace workspace) {
    Builder builder = new Builder();
    collector.forEachTerm(
        (id, spelling, count, leading) ->
            builder.all.add(
                Spelling.of(keyOf.apply(spelling), spelling, count, count - leading, id)));
    return builder.build(collector.blocks().reservedCounts(), workspace);
  }

  /** Adds up equal spellings. The parts stay as they are. */
  public static SortedSpellings merge(List<SortedSpellings> parts, Workspace workspace) {
    long maxFanIn =
        Math.max(2, workspace.allocateThreads(1, 0).bufferBytes() / workspace.pageBytes() / 2);
    if (parts.size() <= maxFanIn) {
      return mergeAtOnce(parts, workspace);
    }
    try (SortedSpellings first = merge(parts.subList(0, parts.size() / 2), workspace);
        SortedSpellings second = merge(parts.subList(parts.size() / 2, parts.size()), workspace)) {
      return mergeAtOnce(List.of(first, second), workspace);
    }
  }

  private static SortedSpellings mergeAtOnce(List<SortedSpellings> parts, Workspace workspace) {
    long[] reserved = new long[RESERVED];
    PriorityQueue<Cursor> queue = new PriorityQueue<>(Comparator.comparing(Cursor::current));
    for (SortedSpellings part : parts) {
      Arrays.setAll(reserved, id -> reserved[id] + part.reservedCounts[id]);
      Cursor cursor = part.cursor();
      if (cursor.advance()) {
        queue.add(cursor);
      }
    }
    Writer out = new Writer(reserved, workspace);
    Spelling sum = null;
    for (Cursor first = queue.poll(); first != null; first = queue.poll()) {
      if (sum != null && sum.compareTo(first.current()) != 0) {
        out.add(sum);
        sum = null;
      }
      sum = sum == null ? first.current() : sum.plus(first.current());
      if (first.advance()) {
        queue.add(first);
      }
    }
    if (sum != null) {
      out.add(sum);
    }
    return out.finish();
  }

  public Pages pages() {
    return pages;
  }

  /** The size of the vocabulary that they make. */
  public long terms() {
    return RESERVED + keys;
  }

  /** An upper bound on the bytes of that vocabulary's keys and spellings. */
  public long textBytes() {
    return textBytes;
  }

  int idLimit() {
    return idLimit;
  }

  long reservedCounts(int id) {
    return reservedCounts[id];
  }

  /** Gives each spelling, as it was written, with its count. */
  public void forEach(ObjLongConsumer<String> visitor) {
    for (Cursor cursor = cursor(); cursor.advance(); ) {
      visitor.accept(new String(cursor.current().written(), UTF_8), cursor.current().count());
    }
  }

  /** For one segment's spellings: the vocabulary id of each local id. */
  public int[] idsIn(TermTable terms) {
    int[] ids = new int[idLimit];
    Arrays.setAll(ids, id -> id < RESERVED ? id : Term.GAP);
    int[] own = new int[BATCH];
    int[] found = new int[BATCH];
    Cursor cursor = cursor();
    for (int count = BATCH, id = RESERVED; count == BATCH; ) {
      for (count = 0; count < BATCH && cursor.advance(); count++) {
        id = terms.find(cursor.current(), id);
        own[count] = cursor.current().id();
        found[count] = id;
      }
      // In a loop of their own, these cache misses overlap.
      for (int i = 0; i < count; i++) {
        ids[own[i]] = found[i];
      }
    }
    return ids;
  }

  Cursor cursor() {
    PageReader in = new PageReader(pages);
    for (int field = 0; field < 3 + RESERVED; field++) {
      in.read();
    }
    return new Cursor(in);
  }

  @Override
  public void close() {
    pages.close();
  }

  static final class Cursor {
    private final PageReader in;
    private @Nullable Spelling current;

    private Cursor(PageReader in) {
      this.in = in;
    }

    boolean advance() {
      current = in.hasMore() ? Spelling.read(in) : null;
      return current != null;
    }

    Spelling current() {
      return requireNonNull(current);
    }
  }

  /** Writes spellings in order, after a header with their totals. */
  private static final class Writer {
    private final long[] reservedCounts;
    private final Workspace workspace;
    private final PageWriter body;
    private @Nullable Spelling last;
    private int idLimit = RESERVED;
    private long keys;
    private long textBytes;

    Writer(long[] reservedCounts, Workspace workspace) {
      this.reservedCounts = reservedCounts;
      this.workspace = workspace;
      this.body = new PageWriter(workspace);
    }

    void add(Spelling spelling) {
      if (last == null || !last.hasKeyOf(spelling)) {
        keys++;
        textBytes += spelling.key().length;
      }
      textBytes += spelling.isKey() ? 0 : 1 + spelling.written().length;
      idLimit = Math.max(idLimit, spelling.id() + 1);
      last = spelling;
      spelling.write(body);
    }

    SortedSpellings finish() {
      PageWriter all = new PageWriter(workspace);
      all.write(idLimit);
      all.write(keys);
      all.write(textBytes);
      Arrays.stream(reservedCounts).forEach(all::write);
      all.transferFrom(body.finish());
      return new SortedSpellings(all.finish());
    }
  }
}
