#import "pages.typ": pages
#import sys.inputs.template as template
#pages(template, json("job.json"))
