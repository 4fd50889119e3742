package org.ibid.api.related;

import java.util.List;
import org.ibid.api.RankedWork;

/**
 * The HITS ranking. Each score is an entry of an eigenvector of length 1.
 *
 * @param authorities works that good hubs cite
 * @param hubs papers that cite good authorities
 */
public record ImportantWorks(List<RankedWork> authorities, List<RankedWork> hubs) {
    public ImportantWorks {
        authorities = List.copyOf(authorities);
        hubs = List.copyOf(hubs);
    }
}
