package dev.foreword.internal.store;

import dev.foreword.internal.profile.PhraseIndex;
import dev.foreword.internal.profile.ProfileContents;
import dev.foreword.internal.profile.WordRules;
import dev.foreword.text.TextSettings;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Lets many threads use a store, and keeps an index of it for each model's text settings. The
 * thread that makes or finds a change brings the indexes up to date, so queries wait for no disk.
 */
public final class SharedStore {
  /** How long queries go without checking for the changes of other processes. */
  private static final long POLL_NANOS = 1_000_000;

  /** What a query reads. */
  public record View(WordRules rules, PhraseIndex index) {}

  private final ProfileStore store;
  private final ReentrantLock lock = new ReentrantLock();
  private final Map<TextSettings, View> views = new ConcurrentHashMap<>();
  private volatile long lastPoll = System.nanoTime();
  private volatile boolean closed;

  /** Reads the store, so that a damaged one is refused at once. */
  public SharedStore(ProfileStore store) {
    this.store = store;
    store.current();
  }

  /** The profile as it is now, for a model with these settings. */
  public View view(TextSettings settings) {
    requireOpen();
    if (System.nanoTime() - lastPoll > POLL_NANOS && lock.tryLock()) {
      try {
        refresh();
      } finally {
        lock.unlock();
      }
    }
    View view = views.get(settings);
    return view != null ? view : firstView(settings);
  }

  private View firstView(TextSettings settings) {
    return locked(
        () -> {
          ProfileContents contents = refresh();
          return views.computeIfAbsent(
              settings, key -> new View(contents.rules(), new PhraseIndex(contents.text(), key)));
        });
  }

  /** Runs a change while no other thread or process can make one. */
  public <T> T change(Function<ProfileStore, T> change) {
    return locked(
        () -> {
          ProfileStore.WriteLock writeLock = store.lock();
          try {
            T result = change.apply(store);
            refresh();
            return result;
          } finally {
            writeLock.release();
          }
        });
  }

  public void replace(UnaryOperator<ProfileContents> change) {
    change(
        target -> {
          target.replace(change.apply(target.current()));
          return target;
        });
  }

  /** Passes the contents, and their size on disk, while nothing can change them. */
  public <T> T describe(BiFunction<ProfileContents, Long, T> description) {
    return locked(() -> description.apply(refresh(), store.bytes()));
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

  /** Reads any changes, and brings each view up to date. */
  private ProfileContents refresh() {
    ProfileContents contents = store.current();
    for (Map.Entry<TextSettings, View> each : views.entrySet()) {
      PhraseIndex index = each.getValue().index();
      // The rules go first, so that a forgotten word is not offered while the rest is counted anew.
      each.setValue(new View(contents.rules(), index));
      if (index.canCatchUp(contents.text())) {
        index.catchUp();
      } else {
        each.setValue(new View(contents.rules(), new PhraseIndex(contents.text(), each.getKey())));
      }
    }
    lastPoll = System.nanoTime();
    return contents;
  }

  private <T> T locked(Supplier<T> action) {
    lock.lock();
    try {
      requireOpen();
      return action.get();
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
