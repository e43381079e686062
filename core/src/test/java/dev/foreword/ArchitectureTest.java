package dev.foreword;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.foreword");

  @Test
  void arrowsPointOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .withOptionalLayers(true)
        .ensureAllClassesAreContainedInArchitecture()
        .layer("base")
        .definedBy("dev.foreword", "dev.foreword.io..", "dev.foreword.work..")
        .layer("text")
        .definedBy("dev.foreword.text..")
        .layer("count")
        .definedBy("dev.foreword.count..")
        .layer("net")
        .definedBy("dev.foreword.net..")
        .layer("model")
        .definedBy("dev.foreword.model..")
        .layer("train")
        .definedBy("dev.foreword.train..")
        .layer("predict")
        .definedBy("dev.foreword.predict..")
        .layer("evaluate")
        .definedBy("dev.foreword.evaluate..")
        .layer("tune")
        .definedBy("dev.foreword.tune..")
        .whereLayer("tune")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("base")
        .mayNotAccessAnyLayer()
        .whereLayer("text")
        .mayOnlyAccessLayers("base")
        .whereLayer("count")
        .mayOnlyAccessLayers("base", "text")
        .whereLayer("net")
        .mayOnlyAccessLayers("base", "text")
        .whereLayer("model")
        .mayOnlyAccessLayers("base", "text", "net")
        .whereLayer("train")
        .mayOnlyAccessLayers("base", "text", "count", "model")
        .whereLayer("predict")
        .mayOnlyAccessLayers("base", "text", "net", "model")
        .whereLayer("evaluate")
        .mayOnlyAccessLayers("base", "text", "model", "predict")
        .check(LIBRARY);
  }

  @Test
  void stagesFormNoCycle() {
    slices().matching("dev.foreword.(*)..").should().beFreeOfCycles().check(LIBRARY);
  }

  @Test
  void libraryNeverPrints() {
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(LIBRARY);
  }

  @Test
  void libraryNeverExits() {
    noClasses()
        .should()
        .callMethod(System.class, "exit", int.class)
        .orShould()
        .callMethod(Runtime.class, "exit", int.class)
        .orShould()
        .callMethod(Runtime.class, "halt", int.class)
        .check(LIBRARY);
  }

  @Test
  void libraryNeverReadsTheEnvironment() {
    noClasses()
        .should()
        .callMethod(System.class, "getenv")
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .orShould()
        .callMethod(System.class, "console")
        .orShould()
        .accessField(System.class, "in")
        .check(LIBRARY);
  }
}
