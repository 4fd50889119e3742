package org.ibid.api.fetch;

import static org.ibid.api.InvalidOptionException.require;

import java.nio.file.Path;
import java.util.List;

/**
 * What to fetch. The seeds are the works that the identifiers and libraries name, and those that the query finds.
 *
 * @param identifiers DOIs, PubMed ids or OpenAlex ids, in any usual spelling
 * @param libraries files such as a .bib, or lists with an identifier on each line
 * @param query empty for none
 * @param depth how many steps to take from the seeds, to what they cite and what cites them; Europe PMC takes none
 * @param budget the most papers to take beyond those that the identifiers and libraries name
 * @param refresh whether to ask again for answers that are in the cache
 */
public record FetchOptions(
        Service service,
        List<String> identifiers,
        List<Path> libraries,
        String query,
        int depth,
        int budget,
        boolean refresh) {
    public static final int DEFAULT_BUDGET = 2_000;
    public static final int MOST_PAPERS = 100_000;
    public static final int MOST_STEPS = 5;

    public FetchOptions {
        identifiers = List.copyOf(identifiers);
        libraries = List.copyOf(libraries);
        query = query.strip();
        require(
                !identifiers.isEmpty() || !libraries.isEmpty() || !query.isEmpty(),
                "Name a DOI, a library file or a query to fetch.");
        require(depth >= 0 && depth <= MOST_STEPS, "The depth must be from 0 to " + MOST_STEPS + ".");
        require(budget >= 1 && budget <= MOST_PAPERS, "The budget must be from 1 to " + MOST_PAPERS + " papers.");
        require(
                service == Service.OPENALEX || depth == 0,
                "Only OpenAlex follows citations, so Europe PMC takes no depth.");
    }

    /** From OpenAlex, these works with what they cite and what cites them. */
    public static FetchOptions ofIdentifiers(List<String> identifiers) {
        return of(Service.OPENALEX, identifiers, List.of(), "");
    }

    /** These seeds within the default budget: one step deep for OpenAlex, unless there is only a query. */
    public static FetchOptions of(Service service, List<String> identifiers, List<Path> libraries, String query) {
        boolean follows = service == Service.OPENALEX && !(identifiers.isEmpty() && libraries.isEmpty());
        return new FetchOptions(service, identifiers, libraries, query, follows ? 1 : 0, DEFAULT_BUDGET, false);
    }

    public FetchOptions withDepth(int depth) {
        return new FetchOptions(service, identifiers, libraries, query, depth, budget, refresh);
    }

    public FetchOptions withBudget(int budget) {
        return new FetchOptions(service, identifiers, libraries, query, depth, budget, refresh);
    }

    public FetchOptions withRefresh(boolean refresh) {
        return new FetchOptions(service, identifiers, libraries, query, depth, budget, refresh);
    }
}
