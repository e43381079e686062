package dev.foreword.spark;

import java.io.Serializable;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** A value that each executor fetches and deserializes once, and that its tasks must not change. */
final class BroadcastValue<T extends Serializable> implements Serializable, AutoCloseable {
  private static final long serialVersionUID = 1L;

  private static final class Holder implements Serializable {
    private static final long serialVersionUID = 1L;

    private final byte[] bytes;
    private transient @Nullable Object value;

    Holder(byte[] bytes) {
      this.bytes = bytes;
    }

    synchronized <T extends Serializable> T get(Class<T> type) {
      value = value == null ? JavaSerialization.deserialize(bytes, type) : value;
      return type.cast(value);
    }
  }

  private final Broadcast<Holder> holder;
  private final Class<T> type;

  BroadcastValue(JavaSparkContext spark, T value, Class<T> type) {
    this.holder = spark.broadcast(new Holder(JavaSerialization.serialize(value)));
    this.type = type;
  }

  T get() {
    return holder.value().get(type);
  }

  @Override
  public void close() {
    holder.unpersist();
  }
}
