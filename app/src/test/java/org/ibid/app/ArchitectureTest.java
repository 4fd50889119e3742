package org.ibid.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import org.ibid.formats.table.SpreadsheetWriter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] INTERNALS = {"org.ibid.core..", "org.ibid.formats..", "org.ibid.engine.."};
    private static final JavaClasses IBID = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/test/"))
            .importPackages("org.ibid");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.(**)").should().beFreeOfCycles().check(IBID);
    }

    @Test
    void coreDoesNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage("org.ibid.core..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.nio.channels..", "java.net..", "java.sql..")
                .check(IBID);
    }

    @Test
    void frontEndsCallOnlyThePublicApi() {
        noClasses()
                .that()
                .resideInAPackage("org.ibid.app..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(INTERNALS).and(not(type(SpreadsheetWriter.class))))
                .check(IBID);
    }

    @Test
    void thePublicApiShowsNoInternalType() {
        var shown = IBID.that(resideInAnyPackage("org.ibid", "org.ibid.api..")).stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> type.getCodeUnits().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC));
        assertThat(shown)
                .isNotEmpty()
                .allSatisfy(member -> assertThat(member.getAllInvolvedRawTypes())
                        .as(member.getFullName())
                        .noneMatch(resideInAnyPackage(INTERNALS)));
    }

    @Test
    void onlyTheStoreSpeaksSql() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.ibid.engine.store..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.sqlite..")
                .check(IBID);
    }

    @Test
    void onlyFormatsOpenConnections() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.ibid.formats..")
                .should()
                .dependOnClassesThat(resideInAPackage("java.net.http.."))
                .check(IBID);
    }

    @Test
    void nothingUsesJavaSerialization() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
                .check(IBID);
    }

    @Test
    void theLibraryNeverPrints() {
        NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(IBID.that(not(resideInAPackage("org.ibid.app.."))));
    }
}
