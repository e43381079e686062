package dev.foreword.internal.io;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileBytesTest {
  @Test
  void whatRemainsOfABufferComesBackFromItsPlace(@TempDir Path folder) throws IOException {
    byte[] bytes = new byte[1_000_003];
    new Random(1).nextBytes(bytes);
    try (FileChannel file = FileChannel.open(folder.resolve("f"), CREATE, READ, WRITE)) {
      FileBytes.write(file, ByteBuffer.wrap(bytes, 3, 1_000_000), 7);
      assertThat(file.size()).isEqualTo(1_000_007);

      ByteBuffer back = ByteBuffer.allocate(bytes.length).put(bytes, 0, 3);
      FileBytes.read(file, back, 7);
      assertThat(back.array()).isEqualTo(bytes);
      assertThatThrownBy(() -> FileBytes.read(file, back.position(3), 8))
          .isInstanceOf(EOFException.class);
    }
  }
}
