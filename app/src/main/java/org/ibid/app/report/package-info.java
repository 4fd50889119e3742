/** A workspace as one HTML file for a colleague. The file holds no script and asks for nothing over the network. */
@NullMarked
package org.ibid.app.report;

import org.jspecify.annotations.NullMarked;
