package dev.foreword.spark;

import java.io.Serializable;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** A value that each executor fetches and unpacks once, and that its tasks must not change. */
final class BroadcastValue<T extends Serializable> implements Serializable, AutoCloseable {
  private static final long serialVersionUID = 1L;

  private static final class Box implements Serializable {
    private static final long serialVersionUID = 1L;

    private final byte[] bytes;
    private transient @Nullable Object value;

    Box(byte[] bytes) {
      this.bytes = bytes;
    }

    synchronized <T extends Serializable> T get(Class<T> type) {
      value = value == null ? JavaSerializer.unpack(bytes, type) : value;
      return type.cast(value);
    }
  }

  private final Broadcast<Box> box;
  private final Class<T> type;

  BroadcastValue(JavaSparkContext spark, T value, Class<T> type) {
    this.box = spark.broadcast(new Box(JavaSerializer.of(value)));
    this.type = type;
  }

  T get() {
    return box.value().get(type);
  }

  @Override
  public void close() {
    box.unpersist();
  }
}
