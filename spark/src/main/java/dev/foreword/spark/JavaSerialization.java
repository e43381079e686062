package dev.foreword.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.Function2;

/**
 * Objects as bytes. Only arrays are left to the cluster's serializer, which may be one that cannot
 * carry records.
 */
final class JavaSerialization {
  private JavaSerialization() {}

  static byte[] serialize(Serializable value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static <T extends Serializable> T deserialize(byte[] bytes, Class<T> type) {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      return type.cast(in.readObject());
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Adds up the values on the executors, so that few reach the driver. There must be one. */
  static <T extends Serializable> T sum(
      JavaRDD<byte[]> values, Class<T> type, Function2<T, T, T> add) {
    return deserialize(
        values.treeReduce(
            (a, b) -> serialize(add.call(deserialize(a, type), deserialize(b, type))), 3),
        type);
  }
}
