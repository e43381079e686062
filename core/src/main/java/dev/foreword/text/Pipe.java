package dev.foreword.text;

import dev.foreword.io.FileErrors;
import java.io.IOException;
import java.io.Reader;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Input that can be checked any number of times, but read only once. */
final class Pipe {
  private final String name;
  private final TextFile.Bytes bytes;
  private @Nullable Content content;
  private boolean taken;
  private LongConsumer onRead = read -> {};

  Pipe(String name, TextFile.Bytes bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  String name() {
    return name;
  }

  /** Waits for the first bytes, and refuses them unless they are text. */
  synchronized Content check(Decoding decoding, boolean wantsArpa) {
    if (content == null) {
      requireUntaken();
      // Stays set after a failure, which has used up some bytes.
      taken = true;
      try {
        content = Content.of(name, bytes.open(), true, read -> onRead.accept(read));
      } catch (IOException e) {
        throw FileErrors.reading(name, e);
      }
      taken = false;
    }
    content.requireText(decoding.charset(), false, wantsArpa);
    return content;
  }

  synchronized Reader open(
      Decoding decoding, boolean wantsArpa, LongConsumer onRead, LongConsumer onSkipped) {
    requireUntaken();
    Content checked = check(decoding, wantsArpa);
    taken = true;
    this.onRead = onRead;
    return decoding.reader(name, checked.stream(), onSkipped);
  }

  private void requireUntaken() {
    if (taken) {
      throw FileErrors.refusal(name + " can be read only once; save it as a file, and name that");
    }
  }
}
