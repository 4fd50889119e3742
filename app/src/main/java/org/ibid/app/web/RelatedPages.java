package org.ibid.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ibid.Workspace;
import org.ibid.api.Basket;
import org.ibid.api.IbidException;
import org.ibid.api.WorkSummary;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
import org.ibid.api.related.RelatedWorks;
import org.ibid.api.topic.Topic;

/** The basket of seeds and what is related to it. The whole state is in the URL. */
record RelatedPages(Workspace workspace) {
    private static final int LIST_LENGTH = 30;
    /** The Neumann kernel diverges at 1. */
    private static final double DIAL_END = 0.99;

    void route(RoutesConfig routes) {
        routes.get("/related", context -> show(context, Params.of(context), List.of()));
        routes.post("/related", this::addLibrary);
        routes.post("/baskets", this::saveBasket);
        routes.post("/baskets/delete", this::deleteBasket);
    }

    /** The page's query for one method. The dial stays where it is while a method that has none is shown. */
    static RelatedQuery query(Params params, Method method) {
        double dial = params.decimal("importance").orElse(RelatedQuery.USUAL_IMPORTANCE);
        Params request = params.with("method", method).with("importance", dial).with("top", params.top(LIST_LENGTH));
        return Requests.related(
                switch (method) {
                    case BLEND, LAPLACIAN -> request;
                    case NEUMANN -> request.with("importance", Math.min(dial, DIAL_END));
                    case COCITATION, COUPLING, PAGERANK -> request.without("importance");
                });
    }

    private void show(Context context, Params sent, List<String> notices) {
        Params params = edited(sent);
        List<RelatedWorks> lists = new ArrayList<>();
        if (!params.all("seed").isEmpty()) {
            lists.add(related(params, params.choice("method", Method.class).orElse(Method.BLEND)));
            params.choice("versus", Method.class).ifPresent(method -> lists.add(related(params, method)));
        }
        List<WorkSummary> seeds = lists.isEmpty() ? List.of() : lists.getFirst().seeds();
        List<Topic> topics =
                workspace.topics().isTrained() ? workspace.topics().overview(1).topics() : List.of();
        Params state = params.with("seed", seeds.stream().map(WorkSummary::id).toList());
        List<String> warnings = new ArrayList<>(notices);
        lists.forEach(list -> warnings.addAll(list.warnings()));
        context.header("HX-Replace-Url", state.at("/related"));
        Views.render(
                context,
                "related",
                Map.of(
                        "request",
                        state.with("top", params.top(LIST_LENGTH)),
                        "seeds",
                        seeds,
                        "rejected",
                        params.all("not").stream()
                                .flatMap(id -> workspace.catalog().find(id).stream())
                                .toList(),
                        "lists",
                        lists,
                        "map",
                        lists.size() == 1 ? MapView.json(workspace, lists.getFirst(), topics, params) : "",
                        "topics",
                        topics,
                        "baskets",
                        workspace.baskets().list(),
                        "notices",
                        warnings.stream().distinct().toList()));
    }

    private RelatedWorks related(Params params, Method method) {
        return workspace.recommendations().related(query(params, method));
    }

    /** Applies the button that was pressed. A rejected work that becomes a seed is forgiven. */
    private static Params edited(Params params) {
        List<String> seeds = new ArrayList<>(params.all("seed"));
        List<String> rejected = new ArrayList<>(params.all("not"));
        seeds.addAll(params.all("accept"));
        rejected.addAll(params.all("reject"));
        rejected.removeAll(seeds);
        seeds.remove(params.text("drop"));
        rejected.remove(params.text("drop"));
        return params.without("accept")
                .without("reject")
                .without("drop")
                .with("seed", seeds)
                .with("not", rejected);
    }

    private void addLibrary(Context context) throws IOException {
        Params params = Params.of(context);
        try (Uploads uploads = Uploads.save(context)) {
            RelatedWorks found = withLibraries(params, uploads);
            List<String> seeds = found.seeds().stream().map(WorkSummary::id).toList();
            show(
                    context,
                    params.with("seed", seeds),
                    found.warnings().stream().map(uploads::renamed).toList());
        }
    }

    private RelatedWorks withLibraries(Params params, Uploads uploads) {
        RelatedQuery query = RelatedQuery.forSeeds(params.all("seed"))
                .seedLibraries(List.copyOf(uploads.names().keySet()))
                .rejected(params.all("not"))
                .build();
        try {
            return workspace.recommendations().related(query);
        } catch (IbidException e) {
            throw new IbidException(uploads.renamed(String.valueOf(e.getMessage())), e);
        }
    }

    private void saveBasket(Context context) {
        Params params = Params.of(context);
        workspace.baskets().save(new Basket(params.text("name"), params.all("seed"), params.all("not")));
        show(context, params.without("name"), List.of());
    }

    private void deleteBasket(Context context) {
        Params params = Params.of(context);
        workspace.baskets().delete(params.required("name"));
        show(context, params.without("name"), List.of());
    }
}
