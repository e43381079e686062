package dev.foreword.internal.model;

import dev.foreword.ForewordException;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.model.DamagedModelException;
import dev.foreword.model.ModelInfo;
import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An open model file. Opening reads the header and little else. Any thread may use it. */
public final class ModelFile {
  private final Header header;
  private final ChecksummedBits bits;
  private final Vocabulary vocabulary;
  private final TrieNode unigrams;
  private final String name;
  private @Nullable Path mappedPath;
  private final ByteBuffer storedHeader;
  private final int headerChecksum;
  private final ByteBuffer storedSections;
  private final ExtensionReader sectionReader;
  private volatile @Nullable ExtensionSections sections;

  private ModelFile(String name, ChecksummedBits.Source source, long length) throws IOException {
    storedHeader = source.slice(0, (int) Math.min(length, Header.BYTES));
    header = Header.read(name, storedHeader, length);
    headerChecksum = storedHeader.getInt(Header.BYTES - Integer.BYTES);
    bits = new ChecksummedBits(name, source, Header.BYTES, header.bodyBytes());
    vocabulary = new Vocabulary(bits, header.layout(), header.vocabulary());
    unigrams = new TrieNode(bits, header.layout(), 0, header.unigramsAt());
    this.name = name;
    storedSections = source.slice(length - header.sectionBytes(), (int) header.sectionBytes());
    sectionReader = new ExtensionReader(name, header.info().formatVersion(), storedSections);
  }

  private ModelFile(ModelFile ngrams, ExtensionSections sections) {
    header = ngrams.header;
    bits = ngrams.bits;
    vocabulary = ngrams.vocabulary;
    unigrams = ngrams.unigrams;
    name = ngrams.name;
    storedHeader = ngrams.storedHeader;
    headerChecksum = ngrams.headerChecksum;
    storedSections = ngrams.storedSections;
    sectionReader = ngrams.sectionReader;
    this.sections = sections;
  }

  /** The same n-grams with other sections, in memory only. {@link #info} stays the file's. */
  public ModelFile with(ExtensionSections other) {
    return new ModelFile(this, other);
  }

  /** Maps {@code length} bytes of the file from {@code offset}, or all of them if it is -1. */
  public static ModelFile map(Path path, long offset, long length) {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      String what = Files.isDirectory(path) ? "a folder" : "a pipe or a device";
      throw new ForewordException(path + " is " + what + "; a model must be a file.");
    }
    try (FileChannel file = FileChannel.open(path)) {
      long available = Math.max(0, file.size() - offset);
      ModelFile mapped =
          map(path.toString(), file, offset, length < 0 ? available : Math.min(length, available));
      mapped.mappedPath = path;
      return mapped;
    } catch (IOException e) {
      throw FileErrors.reading(path, e);
    }
  }

  /** Maps an open file. Errors use the name. */
  public static ModelFile map(String name, FileChannel file) throws IOException {
    return map(name, file, 0, file.size());
  }

  private static ModelFile map(String name, FileChannel file, long offset, long length)
      throws IOException {
    ChecksummedBits.Source source =
        new ChecksummedBits.Source() {
          @Override
          public ByteBuffer slice(long start, int size) throws IOException {
            return file.map(FileChannel.MapMode.READ_ONLY, offset + start, size);
          }
        };
    return new ModelFile(name, source, length);
  }

  /** Reads the buffer's remaining bytes, which must not change afterwards. */
  public static ModelFile wrap(String name, ByteBuffer bytes) {
    ByteBuffer whole = bytes.slice();
    try {
      return new ModelFile(name, (start, size) -> whole.slice((int) start, size), whole.limit());
    } catch (IOException e) {
      throw FileErrors.reading(name, e);
    }
  }

  public ModelInfo info() {
    return header.info();
  }

  /** The path that it was mapped from, which may be a jar, or null if there is none. */
  public @Nullable Path mappedPath() {
    return mappedPath;
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /**
   * Refuses to go on if another file has been copied over this one. Blocks are checked only once,
   * but a copy changes the header before any of them.
   */
  public void requireUnchanged() {
    VarHandle.acquireFence();
    if (storedHeader.getInt(Header.BYTES - Integer.BYTES) != headerChecksum) {
      throw new ForewordException(
          "The model "
              + name
              + " was overwritten while in use, and must be opened again. To replace one, use mv rather than cp.");
    }
  }

  /** They are read and checked on first use. */
  public ExtensionSections sections() {
    ExtensionSections read = sections;
    if (read == null) {
      read = sectionReader.read();
      sections = read;
    }
    return read;
  }

  /** Verifies the whole file, and returns its bytes in order. */
  public List<ByteBuffer> verifiedBytes() {
    verify();
    List<ByteBuffer> parts = new ArrayList<>();
    parts.add(storedHeader.duplicate().clear());
    parts.addAll(bits.storedBytes());
    parts.add(storedSections.duplicate());
    return parts;
  }

  /** The size of a file like this one, but with contexts that take this many bits. */
  public long bytesWith(long contextBits) {
    Layout layout = header.layout();
    long slotBits = (long) Vocabulary.slotCount(layout.terms()) * layout.wordBits();
    long unigramsAt = header.vocabulary().slotsAt() + slotBits + contextBits;
    long rootBits = layout.order() > 1 ? (long) layout.terms() * Layout.bitsFor(unigramsAt) : 0;
    long bodyBits = unigramsAt + header.rootsAt() - header.unigramsAt() + rootBits;
    // The body is padded to whole longs, and ends with one more.
    return Header.fileBytes(((bodyBits + Long.SIZE - 1) / Long.SIZE + 1) * Long.BYTES);
  }

  /** Checks every block now. */
  public void verify() {
    bits.checkAll();
    sections();
  }

  /** Walks the trie along the ids before {@code end}, as far back as {@code start} or a gap. */
  public ContextMatch match(int[] ids, int start, int end) {
    return match(ids, start, end, null, 0);
  }

  /** The same, but going on from a match that has the same last {@code shared} ids. */
  public ContextMatch match(
      int[] ids, int start, int end, @Nullable ContextMatch earlier, int shared) {
    return new ContextMatch(this, ids, start, end, earlier, shared);
  }

  public Layout layout() {
    return header.layout();
  }

  /** By the length of the context, from 0. */
  public List<LeafRule> leafRules() {
    return header.leafRules();
  }

  /** The empty context, where a follower's index is its id. */
  public TrieNode unigrams() {
    return unigrams;
  }

  public DamagedModelException malformed() {
    return bits.malformed();
  }

  /** The context of this one word, if the model has it. */
  public @Nullable TrieNode root(int word) {
    if (header.layout().order() == 1) {
      return null;
    }
    int width = header.rootBits();
    long position = bits.read(header.rootsAt() + (long) word * width, width);
    return position == 0 ? null : new TrieNode(bits, header.layout(), 1, position);
  }
}
