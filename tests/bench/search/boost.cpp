/* Boost.Graph's astar_search, with the octile distance. Only open cells are vertices, and the graph
 * and every property map are made once for the map. */
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <vector>

#include "contender.h"

namespace {

struct Step {
  double cost;
};

using Vertex = guint32;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step,
                                                 boost::no_property, Vertex, Vertex>;

struct Arrived {};

/* Throwing is the documented way to end a search at its goal. */
struct StopAtGoal : boost::default_astar_visitor {
  Vertex goal;
  explicit StopAtGoal(Vertex vertex) : goal(vertex) {}
  void examine_vertex(Vertex vertex, const Graph &) const {
    if (vertex == goal)
      throw Arrived();
  }
};

class Finder {
public:
  explicit Finder(const BenchGrid *grid) : width(grid->width), vertices(width * grid->height) {
    for (int i = 0; i < width * grid->height; i++)
      if (grid->open[i]) {
        vertices[i] = cells.size();
        cells.push_back({i % width, i / width});
      }
    graph = connect(grid);
    parents.resize(cells.size());
    distances.resize(cells.size());
    ranks.resize(cells.size());
    colours.resize(cells.size());
  }

  double solve(PbdCell start, PbdCell goal) {
    const auto octile = [this, goal](Vertex vertex) {
      const int dx = std::abs(cells[vertex].x - goal.x), dy = std::abs(cells[vertex].y - goal.y);
      return std::max(dx, dy) + (G_SQRT2 - 1) * std::min(dx, dy);
    };
    path.clear();
    try {
      boost::astar_search(graph, vertex_at(start), octile,
                          boost::weight_map(get(&Step::cost, graph))
                              .predecessor_map(parents.data())
                              .distance_map(distances.data())
                              .rank_map(ranks.data())
                              .color_map(colours.data())
                              .visitor(StopAtGoal(vertex_at(goal))));
    } catch (const Arrived &) {
      for (Vertex at = vertex_at(goal); at != parents[at]; at = parents[at])
        path.push_back(cells[at]);
    }
    return distances[vertex_at(goal)];
  }

private:
  Vertex vertex_at(PbdCell cell) const {
    return vertices[cell.y * width + cell.x];
  }

  Graph connect(const BenchGrid *grid) const {
    std::vector<std::pair<Vertex, Vertex>> edges;
    std::vector<Step> steps;
    for (const PbdCell from : cells)
      for (int y = from.y - 1; y <= from.y + 1; y++)
        for (int x = from.x - 1; x <= from.x + 1; x++)
          if ((x != from.x || y != from.y) && bench_grid_is_open(grid, x, y) &&
              bench_grid_is_open(grid, x, from.y) && bench_grid_is_open(grid, from.x, y)) {
            edges.emplace_back(vertex_at(from), vertex_at({x, y}));
            steps.push_back({x != from.x && y != from.y ? G_SQRT2 : 1});
          }
    return Graph(boost::edges_are_sorted, edges.begin(), edges.end(), steps.begin(), cells.size());
  }

  int width;
  std::vector<Vertex> vertices, parents;
  std::vector<PbdCell> cells, path;
  std::vector<double> distances, ranks;
  std::vector<boost::default_color_type> colours;
  Graph graph;
};

} // namespace

const BenchContender bench_boost = {
    "Boost",
    [](const BenchGrid *grid) -> gpointer { return new Finder(grid); },
    [](gpointer finder, PbdCell start, PbdCell goal) {
      return static_cast<Finder *>(finder)->solve(start, goal);
    },
    [](gpointer finder) { delete static_cast<Finder *>(finder); },
};
