package org.ibid.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ibid.Workspace;
import org.ibid.api.IbidException;
import org.ibid.api.catalog.Status;
import org.ibid.api.fetch.FetchOptions;
import org.ibid.api.fetch.FetchResult;
import org.ibid.api.source.ImportOptions;
import org.ibid.api.source.ImportReport;
import org.ibid.api.topic.TrainOptions;
import org.ibid.app.AutoTraining;
import org.ibid.app.Display;
import org.jspecify.annotations.Nullable;

/** The start page, and the jobs that change the workspace. One job runs at a time. */
final class StartPages {
    private final Workspace workspace;
    private volatile @Nullable Job latest;

    StartPages(Workspace workspace) {
        this.workspace = workspace;
    }

    void route(RoutesConfig routes) {
        routes.get("/", this::start);
        routes.get("/job", this::poll);
        routes.post("/import", this::importUploads);
        routes.post("/fetch", this::fetch);
        routes.post("/sample", this::importSample);
        routes.post("/train", this::train);
        routes.post("/remove", this::remove);
        for (String section : List.of("Related", "Topics", "Draft")) {
            routes.before("/" + section.toLowerCase(Locale.ROOT), context -> inviteIfEmpty(context, section));
        }
    }

    private void inviteIfEmpty(Context context, String section) {
        if (context.method().equals(HandlerType.GET)
                && workspace.catalog().holdings().papers() == 0) {
            Views.render(context.skipRemainingHandlers(), "empty", Map.of("section", section));
        }
    }

    private void start(Context context) {
        Map<String, Object> values = new HashMap<>();
        // The job comes first: if it has ended, the status then shows what it did.
        Job job = latest;
        if (job != null) {
            values.put("job", job.state());
        }
        values.put("status", workspace.catalog().status());
        Views.render(context, "start", values);
    }

    private void poll(Context context) {
        Job job = latest;
        if (job != null && job.state().running()) {
            Views.render(context, "job", Map.of("job", job.state()));
        } else {
            context.header("HX-Refresh", "true");
        }
    }

    private void importUploads(Context context) throws IOException {
        ImportOptions options = Requests.importing(Params.of(context));
        Uploads uploads = Uploads.save(context);
        try {
            add(context, job -> {
                try (uploads) {
                    imported(job, workspace.sources().importUploads(uploads.names(), options, job));
                }
            });
        } catch (IbidException busy) {
            uploads.close();
            throw busy;
        }
    }

    private void importSample(Context context) {
        add(context, job -> imported(job, workspace.sources().importSample(job)));
    }

    private void fetch(Context context) {
        FetchOptions options = FetchOptions.ofIdentifiers(
                List.of(Params.of(context).required("dois").strip().split("[,;]?\\s+")));
        add(context, job -> {
            FetchResult result = workspace.fetcher().fetch(options, job);
            job.notice(result.warnings());
            job.notice(result.failures());
            if (!result.complete()) {
                throw new IbidException("The fetch is incomplete. What arrived is kept; fetch again to resume.");
            }
            job.notice(List.of("Fetched " + Display.count(result.papers(), "paper") + "."));
        });
    }

    private void train(Context context) {
        TrainOptions options = Requests.training(Params.of(context));
        launch(context, job -> job.notice(workspace.topics().train(options, job).warnings()));
    }

    private void remove(Context context) {
        List<String> names = List.of(Params.of(context).required("source"));
        launch(context, job -> workspace.sources().remove(names, job));
    }

    private static void imported(Job job, ImportReport report) {
        job.report(report);
        if (report.failed()) {
            throw new IbidException("Nothing could be imported.");
        }
    }

    /** Launches a task that adds papers, and then the first training. */
    private void add(Context context, Job.Task task) {
        launch(context, job -> {
            Status before = workspace.catalog().status();
            task.run(job);
            if (AutoTraining.isDue(before, workspace.catalog().status())) {
                job.notice(
                        workspace.topics().train(TrainOptions.defaults(), job).warnings());
            }
        });
    }

    private synchronized void launch(Context context, Job.Task task) {
        Job running = latest;
        if (running != null && running.state().running()) {
            throw new IbidException("Ibid is still busy with the last job. Try again when it has ended.");
        }
        Job job = new Job();
        latest = job;
        context.header("HX-Retarget", "#job").header("HX-Reswap", "outerHTML show:window:top");
        Views.render(context, "job", Map.of("job", job.state()));
        job.launch(task);
    }
}
