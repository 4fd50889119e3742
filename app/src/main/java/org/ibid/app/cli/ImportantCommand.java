package org.ibid.app.cli;

import java.io.IOException;
import org.ibid.Workspace;
import org.ibid.api.related.ImportantWorks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "important", description = "List the HITS authorities and hubs of the whole workspace.")
final class ImportantCommand extends ResultCommand {
    private static final int USUAL_TOP = 20;

    @Option(names = "--hubs", description = "With csv, bibtex or ris, write the hubs and not the authorities.")
    private boolean hubs;

    @Mixin
    private TopOption top;

    @Override
    boolean listsWorks() {
        return true;
    }

    @Override
    void run(Workspace workspace) throws IOException {
        ImportantWorks important = workspace.recommendations().important(top.orElse(USUAL_TOP));
        if (important.authorities().isEmpty()) {
            warn("The workspace holds no citations.");
        }
        WorkLists.print(this, workspace, important, hubs ? important.hubs() : important.authorities(), () -> {
            say("Authorities: works that good hubs cite");
            WorkLists.table(important.authorities()).print(out());
            say("\nHubs: papers that cite good authorities");
            WorkLists.table(important.hubs()).print(out());
        });
    }
}
