package dev.foreword.spark;

import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Flattens batches lazily: the next one is made only when the one before is used up. */
final class FlatMapIterator<T> implements Iterator<T> {
  private final Supplier<Optional<Iterator<T>>> nextBatch;
  private Optional<Iterator<T>> batch = Optional.of(Collections.emptyIterator());

  /** The supplier gives nothing after the last batch. */
  FlatMapIterator(Supplier<Optional<Iterator<T>>> nextBatch) {
    this.nextBatch = nextBatch;
  }

  /** A batch for each of the sources. */
  static <S, T> Iterator<T> of(Iterator<S> sources, Function<S, Iterator<T>> batchOf) {
    return new FlatMapIterator<>(
        () -> sources.hasNext() ? Optional.of(batchOf.apply(sources.next())) : Optional.empty());
  }

  @Override
  public boolean hasNext() {
    while (batch.isPresent() && !batch.get().hasNext()) {
      batch = nextBatch.get();
    }
    return batch.isPresent();
  }

  @Override
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return batch.orElseThrow().next();
  }
}
