package org.ibid.app.web;

import java.util.List;
import org.ibid.api.Basket;

/** The addresses of pages. Ids go in the query, because a DOI has slashes. */
public final class Links {
    private Links() {}

    public static String work(String id) {
        return Params.NONE.with("id", id).at("/work");
    }

    public static String author(String id) {
        return Params.NONE.with("id", id).at("/author");
    }

    public static String topic(int id) {
        return "/topics/" + id;
    }

    public static String related(List<String> seeds) {
        return Params.NONE.with("seed", seeds).at("/related");
    }

    public static String basket(Basket basket) {
        return Params.NONE
                .with("seed", basket.seeds())
                .with("not", basket.rejected())
                .at("/related");
    }
}
