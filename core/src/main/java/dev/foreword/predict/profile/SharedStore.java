package dev.foreword.predict.profile;

import dev.foreword.text.TextSettings;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * Lets many threads use a store, and keeps an index of it for each kind of model that asks. The
 * thread that makes or finds a change brings the indexes up to date, so queries wait for no disk.
 */
public final class SharedStore {
  /** How long queries go without looking for the changes of other processes. */
  private static final long NANOS_BETWEEN_LOOKS = 1_000_000;

  /** A full profile is cut to this, so that it is not written anew for every sentence. */
  private static final int TOKENS_AFTER_CUT = Writing.MAX_TOKENS / 10 * 9;

  /** What a query reads. */
  public record View(Rules rules, PhraseIndex index) {}

  private final Store store;
  private final ReentrantLock lock = new ReentrantLock();
  private final Map<TextSettings, View> views = new ConcurrentHashMap<>();
  private volatile long lastLook = System.nanoTime();
  private volatile boolean closed;

  /** Reads the store, so that a damaged one is refused at once. */
  public SharedStore(Store store) {
    this.store = store;
    store.current();
  }

  /** The profile as it is now, for a model with these settings. */
  public View view(TextSettings settings) {
    requireOpen();
    if (System.nanoTime() - lastLook > NANOS_BETWEEN_LOOKS && lock.tryLock()) {
      try {
        publish();
      } finally {
        lock.unlock();
      }
    }
    View view = views.get(settings);
    return view != null ? view : firstView(settings);
  }

  private View firstView(TextSettings settings) {
    lock.lock();
    try {
      Contents contents = publish();
      View view = views.get(settings);
      if (view == null) {
        view = new View(contents.rules(), new PhraseIndex(contents.writing(), settings));
        views.put(settings, view);
      }
      return view;
    } finally {
      lock.unlock();
    }
  }

  /** Adds the lesson without its forgotten words, and returns the number of the others. */
  public int learn(Writing lesson) {
    Store.Turn turn = takeTurn();
    try {
      Contents old = store.current();
      Writing kept =
          old.rules().forgotten().size() == 0 ? lesson : lesson.from(0, old.rules()::forgets);
      int size = old.writing().size() + kept.size();
      if (size <= Writing.MAX_TOKENS) {
        store.append(kept);
      } else {
        int cut = Math.min(old.writing().size(), size - TOKENS_AFTER_CUT);
        Writing newest = old.writing().from(old.writing().sentenceFrom(cut), word -> false);
        newest.read(ByteBuffer.wrap(kept.recordAfter(newest)));
        store.replace(new Contents(old.rules(), newest));
      }
      publish();
      return kept.wordCount();
    } finally {
      end(turn);
    }
  }

  public void replace(UnaryOperator<Contents> change) {
    Store.Turn turn = takeTurn();
    try {
      store.replace(change.apply(store.current()));
      publish();
    } finally {
      end(turn);
    }
  }

  /** Passes the contents, and their size on disk, while nothing can change them. */
  public <T> T describe(BiFunction<Contents, Long, T> description) {
    lock.lock();
    try {
      requireOpen();
      return description.apply(publish(), store.bytes());
    } finally {
      lock.unlock();
    }
  }

  public void close() {
    lock.lock();
    try {
      closed = true;
      views.clear();
    } finally {
      lock.unlock();
    }
  }

  private Contents publish() {
    Contents contents = store.current();
    for (Map.Entry<TextSettings, View> each : views.entrySet()) {
      PhraseIndex index = each.getValue().index();
      // The rules go first, so that a forgotten word is not offered while the rest is counted anew.
      each.setValue(new View(contents.rules(), index));
      if (index.canCatchUp(contents.writing())) {
        index.catchUp();
      } else {
        each.setValue(
            new View(contents.rules(), new PhraseIndex(contents.writing(), each.getKey())));
      }
    }
    lastLook = System.nanoTime();
    return contents;
  }

  private Store.Turn takeTurn() {
    lock.lock();
    try {
      requireOpen();
      return store.takeTurn();
    } catch (RuntimeException e) {
      lock.unlock();
      throw e;
    }
  }

  private void end(Store.Turn turn) {
    try {
      turn.end();
    } finally {
      lock.unlock();
    }
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("The profile is closed.");
    }
  }
}
