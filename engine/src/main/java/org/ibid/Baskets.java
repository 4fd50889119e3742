package org.ibid;

import java.nio.file.Path;
import java.util.List;
import org.ibid.api.Basket;
import org.ibid.api.InvalidOptionException;
import org.ibid.engine.basket.BasketFile;

/** The baskets of seeds that a workspace keeps by name. */
public final class Baskets {
    private final BasketFile file;

    Baskets(Path workspace) {
        file = new BasketFile(workspace);
    }

    /** In order of name. */
    public List<Basket> list() {
        return file.read();
    }

    /** Saves a new basket. One that has the name already is never overwritten: delete it first. */
    public void save(Basket basket) {
        file.update(baskets -> {
            Basket earlier = baskets.putIfAbsent(basket.name(), basket);
            InvalidOptionException.require(
                    earlier == null || earlier.equals(basket),
                    "Another basket is called \"" + basket.name() + "\". Pick a new name, or delete that one first.");
        });
    }

    /** Deletes the basket with this name, if there is one. */
    public void delete(String name) {
        file.update(baskets -> baskets.remove(name));
    }
}
