@import java.util.List
@import org.ibid.app.report.MapDrawing
@param MapDrawing map
<section>
  <h2>Map</h2>
  <p class="note">The ${map.dots().size()} most cited works that are connected. Works that are cited together lie close
    together, and larger ones are cited more. Point at a work for its title.</p>
  <div class="map">
    <svg viewBox="0 0 ${MapDrawing.WIDTH} ${MapDrawing.HEIGHT}" role="img" aria-label="Co-citation map">
      @for(MapDrawing.Line line : map.lines())
        <line class="c${line.from().colour()}" x1="${line.from().x()}" y1="${line.from().y()}" x2="${line.to().x()}" y2="${line.to().y()}"></line>
      @endfor
      @for(MapDrawing.Dot dot : map.dots())
        <circle class="c${dot.colour()}" cx="${dot.x()}" cy="${dot.y()}" r="${dot.radius()}"><title>${dot.work().title()} (${dot.work().shortName()}), cited by ${dot.work().citations()}</title></circle>
      @endfor
      @for(MapDrawing.Dot dot : map.labelled())
        <text x="${dot.x()}" y="${dot.y()}">${dot.label()}</text>
      @endfor
    </svg>
  </div>
  <div class="cards">
    @for(List<MapDrawing.Dot> cluster : map.clusters())
      <article class="cluster c${cluster.getFirst().colour()}">
        <h3>Cluster ${cluster.getFirst().colour()} <span class="note">${cluster.size()} works</span></h3>
        <ul>
          @for(MapDrawing.Dot dot : cluster.stream().limit(3).toList())
            <li>${dot.work().title()} <span class="note">${dot.work().shortName()}</span></li>
          @endfor
        </ul>
      </article>
    @endfor
  </div>
</section>
