/** Gathers papers from OpenAlex and Europe PMC within a budget. Answers are cached, so running a fetch again resumes it. */
@NullMarked
package org.ibid.engine.fetch;

import org.jspecify.annotations.NullMarked;
