package dev.foreword.internal.input;

import static java.util.Objects.requireNonNull;

import dev.foreword.internal.input.decode.Decoding;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.UnpackingMemoryException;
import java.io.IOException;
import java.io.Reader;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Input that can be checked any number of times, but read only once. */
final class PipedInput {
  private final String name;
  private final TextFile.Bytes bytes;
  private @Nullable InputContent content;
  private @Nullable UnpackingMemoryException outOfMemory;
  private boolean consumed;
  private LongConsumer onRead = read -> {};

  public PipedInput(String name, TextFile.Bytes bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  public String name() {
    return name;
  }

  /**
   * Waits for the first bytes, refuses them unless they are text, and returns the memory that
   * unpacking takes. If that is not free, only {@link #open} fails, so that a job can say what
   * memory it needs in all.
   */
  public synchronized long check(Decoding decoding, boolean wantsArpa) {
    if (content == null && outOfMemory == null) {
      requireUnread();
      // Stays set after a failure, which has used up some bytes.
      consumed = true;
      try {
        content = InputContent.of(name, bytes.open(), true, read -> onRead.accept(read));
      } catch (UnpackingMemoryException e) {
        outOfMemory = e;
      } catch (IOException e) {
        throw FileErrors.reading(name, e);
      }
      consumed = false;
    }
    if (content == null) {
      return requireNonNull(outOfMemory).bytes();
    }
    content.requireText(decoding.charset(), false, wantsArpa);
    return content.unpackingBytes(-1);
  }

  public synchronized Reader open(
      Decoding decoding, boolean wantsArpa, LongConsumer onRead, LongConsumer onSkipped) {
    requireUnread();
    check(decoding, wantsArpa);
    if (content == null) {
      throw FileErrors.reading(name, requireNonNull(outOfMemory));
    }
    consumed = true;
    this.onRead = onRead;
    return decoding.reader(name, content.stream(), onSkipped);
  }

  private void requireUnread() {
    if (consumed) {
      throw FileErrors.refusal(name + " can be read only once; save it as a file, and name that");
    }
  }
}
