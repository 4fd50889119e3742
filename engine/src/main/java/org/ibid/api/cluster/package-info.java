/** The options and results of the jobs that run on Apache Spark. Their folders are strings, since they may lie on any file system that Spark can read. */
@NullMarked
package org.ibid.api.cluster;

import org.jspecify.annotations.NullMarked;
