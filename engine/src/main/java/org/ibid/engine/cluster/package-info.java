/** What the engine asks of a cluster. The spark module provides it as a service, so that nothing else depends on Spark. */
@NullMarked
package org.ibid.engine.cluster;

import org.jspecify.annotations.NullMarked;
