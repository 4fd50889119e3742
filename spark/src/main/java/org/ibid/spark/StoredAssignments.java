package org.ibid.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Serializable;
import java.util.Optional;
import java.util.UUID;
import org.ibid.api.topic.TrainOptions;
import org.ibid.core.topic.Assignments;
import org.ibid.engine.literature.Literature;

/**
 * The executors' part of the checkpoints, as {@code JOB_PARTITIONS/SWEEP/PARTITION.bin}. The driver's part is the
 * workspace's ordinary checkpoint, which is written afterwards and so names only a sweep whose files are whole.
 */
final class StoredAssignments {
    private final SharedFolder folder;

    StoredAssignments(SharedFolder shared) {
        folder = shared.child("ibid-checkpoints");
    }

    /** The partitions of an interrupted run with these options, whatever their threads. */
    Optional<Integer> partitionsOf(Literature literature, TrainOptions options) throws IOException {
        String job = job(literature, options);
        return folder.names().stream()
                .filter(name -> name.startsWith(job))
                .findFirst()
                .map(name -> Integer.valueOf(name.substring(job.length())));
    }

    /** The checkpoints of a run. Like the workspace, the folder keeps those of no other. */
    Run run(Literature literature, TrainOptions options) throws IOException {
        String name = job(literature, options) + options.threads();
        for (String other : folder.names()) {
            if (!other.equals(name)) {
                folder.child(other).delete();
            }
        }
        return new Run(folder.child(name));
    }

    void delete() throws IOException {
        folder.delete();
    }

    private static String job(Literature literature, TrainOptions options) {
        return UUID.nameUUIDFromBytes((literature.fingerprint() + options.withThreads(1)).getBytes(UTF_8)) + "_";
    }

    record Run(SharedFolder folder) implements Serializable {
        void write(int sweep, int partition, Assignments assignments) throws IOException {
            at(sweep).write(name(partition), out -> {
                out.chars("topics", assignments.topics());
                out.chars("owners", assignments.owners());
                out.chars("targets", assignments.targets());
            });
        }

        Assignments read(int sweep, int partition) throws IOException {
            return at(sweep)
                    .read(
                            name(partition),
                            file -> new Assignments(file.chars("topics"), file.chars("owners"), file.chars("targets")));
        }

        boolean has(int sweep, int partitions) throws IOException {
            return at(sweep).names().size() == partitions;
        }

        /** The last sweep that has files, or zero. */
        int latest() throws IOException {
            return folder.names().stream().mapToInt(Integer::parseInt).max().orElse(0);
        }

        void keepOnly(int sweep) throws IOException {
            for (String name : folder.names()) {
                if (Integer.parseInt(name) != sweep) {
                    folder.child(name).delete();
                }
            }
        }

        private SharedFolder at(int sweep) {
            return folder.child(Integer.toString(sweep));
        }

        private static String name(int partition) {
            return partition + ".bin";
        }
    }
}
