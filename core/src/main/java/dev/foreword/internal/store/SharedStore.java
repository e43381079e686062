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
import java.util.function.UnaryOperator;

/**
 * Lets many threads use a store, and keeps an index of it for each kind of model that asks. The
 * thread that makes or finds a change brings the indexes up to date, so queries wait for no disk.
 */
public final class SharedStore {
  /** How long queries go without looking for the changes of other processes. */
  private static final long NANOS_BETWEEN_LOOKS = 1_000_000;

  /** What a query reads. */
  public record View(WordRules rules, PhraseIndex index) {}

  private final ProfileStore store;
  private final ReentrantLock lock = new ReentrantLock();
  private final Map<TextSettings, View> views = new ConcurrentHashMap<>();
  private volatile long lastLook = System.nanoTime();
  private volatile boolean closed;

  /** Reads the store, so that a damaged one is refused at once. */
  public SharedStore(ProfileStore store) {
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
      ProfileContents contents = publish();
      View view = views.get(settings);
      if (view == null) {
        view = new View(contents.rules(), new PhraseIndex(contents.text(), settings));
        views.put(settings, view);
      }
      return view;
    } finally {
      lock.unlock();
    }
  }

  /** Runs a change while no other thread or process can make one. */
  public <T> T change(Function<ProfileStore, T> change) {
    ProfileStore.Turn turn = takeTurn();
    try {
      T result = change.apply(store);
      publish();
      return result;
    } finally {
      end(turn);
    }
  }

  public void replace(UnaryOperator<ProfileContents> change) {
    change(
        own -> {
          own.replace(change.apply(own.current()));
          return own;
        });
  }

  /** Passes the contents, and their size on disk, while nothing can change them. */
  public <T> T describe(BiFunction<ProfileContents, Long, T> description) {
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

  private ProfileContents publish() {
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
    lastLook = System.nanoTime();
    return contents;
  }

  private ProfileStore.Turn takeTurn() {
    lock.lock();
    try {
      requireOpen();
      return store.takeTurn();
    } catch (RuntimeException e) {
      lock.unlock();
      throw e;
    }
  }

  private void end(ProfileStore.Turn turn) {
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
