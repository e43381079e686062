package dev.foreword.internal.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.foreword.internal.parallel.WorkerGroup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class BackgroundSyncTest {
  @Test
  @Timeout(60)
  void failureThatOnlyTheSyncSawFailsTheJob(@TempDir Path folder) throws IOException {
    FileChannel file = FileChannel.open(folder.resolve("model"), CREATE_NEW, WRITE);
    file.close();

    assertThatExceptionOfType(UncheckedIOException.class)
        .isThrownBy(() -> BackgroundSync.during(file, BackgroundSyncTest::outlastTheSync))
        .withCauseInstanceOf(ClosedChannelException.class);
  }

  private static String outlastTheSync() {
    Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("foreword-sync"))
        .forEach(WorkerGroup::join);
    return "written";
  }
}
