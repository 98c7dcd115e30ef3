use super::{Depth, Plan};
use crate::catalog::Listing;
use crate::engine::Interrupt;

#[test]
fn the_result_does_not_depend_on_the_number_of_threads() {
    for name in ["snake", "board"] {
        let problem = Listing::named(name).unwrap().problem();
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let plan = pool.install(|| Plan::new(problem, 5, Depth::Quick, &Interrupt::default()));
            let mut plan = plan.unwrap();
            assert_eq!(plan.witnesses().len(), problem.mistakes().len());
            Vec::from_iter(plan.essential().map(|(_, input)| input.text()))
        });
        assert_eq!(one, three);
    }
}
