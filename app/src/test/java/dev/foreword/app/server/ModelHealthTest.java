package dev.foreword.app.server;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.internal.model.ModelAccess;
import dev.foreword.model.Model;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ModelHealthTest {
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void followsAModelInsideAnotherFileAsTheBuiltInOneIs(@TempDir Path folder) throws IOException {
    Path plain = folder.resolve("model.fwm");
    Trainer.create().train(Corpus.ofText("owls hunt mice"), plain);
    byte[] bytes = Files.readAllBytes(plain);
    Path jar = Files.write(Files.write(folder.resolve("jar"), new byte[64]), bytes, APPEND);
    Supplier<Model> opener =
        () -> ModelAccess.wrap(ModelAccess.file(Model.open(jar, 64, bytes.length)));
    BooleanSupplier health = ModelHealth.of(opener.get(), opener);

    Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
    assertThat(health.getAsBoolean()).isTrue();
    try (FileChannel file = FileChannel.open(jar, WRITE)) {
      file.truncate(bytes.length);
    }
    assertThat(health.getAsBoolean()).isFalse();
  }
}
